#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/orbit_camera.h"

namespace sandtable::viewport {

/// Darkens the two strips of the view that lie outside the film's frame.
class FrameGuide {
public:
    explicit FrameGuide(SceneNode parent)
        : m_batch(parent, {"frame_guide", Pass::FrameGuide}, Geometry::quad(), {{"strip", 4}}) {}

    void updateForCamera(const OrbitCamera& camera) {
        const QSizeF frame = camera.frameSize();
        const glm::vec2 half(frame.width() / camera.view.width(),
                             frame.height() / camera.view.height());
        const glm::vec4 strip =
            half.x < half.y ? glm::vec4(half.x, -1, 1, 1) : glm::vec4(-1, half.y, 1, 1);
        m_batch.setInstances(camera.filmShape ? std::vector{strip, -strip}
                                              : std::vector<glm::vec4>());
    }

private:
    DrawBatch m_batch;
};

} // namespace sandtable::viewport
