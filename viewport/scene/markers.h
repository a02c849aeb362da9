#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/orbit_camera.h"
#include "viewport/overlay.h"

#include <memory>

namespace sandtable::viewport {

/// Draws the overlay's dots and labels, flat on the screen. Each character is an instance that
/// shows one cell of a glyph atlas, which is painted again only when a new character is needed.
class Markers {
public:
    explicit Markers(SceneNode parent) : m_parent(parent) {}

    void show(const std::vector<Overlay::Marker>& markers);

    /// Lays the markers out for the camera. Call it before each picture.
    void updateForCamera(const OrbitCamera& camera);

private:
    SceneNode m_parent;
    std::vector<Overlay::Marker> m_markers;
    QString m_characters; ///< The characters in the atlas, whose first cell is the dot.
    std::unique_ptr<DrawBatch> m_batch;
};

} // namespace sandtable::viewport
