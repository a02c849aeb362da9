#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/orbit_camera.h"
#include "viewport/overlay.h"

#include <memory>

namespace sandtable::viewport {

/// Dots and text at points of the scene, flat on the screen. Each character is an instance that
/// shows one cell of a sheet, which is painted again only when a new character turns up.
class Markers {
public:
    explicit Markers(SceneNode parent) : m_parent(parent) {}

    void show(const std::vector<Overlay::Marker>& markers);

    /// Lays them out for the camera. Call it before each picture.
    void updateForCamera(const OrbitCamera& camera);

private:
    SceneNode m_parent;
    std::vector<Overlay::Marker> m_markers;
    QString m_characters; ///< On the sheet, after the dot.
    std::unique_ptr<DrawBatch> m_batch;
};

} // namespace sandtable::viewport
