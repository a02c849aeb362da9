#pragma once

#include "model/geometry/bounds.h"
#include "viewport/orbit_camera.h"

namespace sandtable::viewport {

/// Tells whether an instance of a model is in view, and how many pixels it spans.
class ViewMetrics {
public:
    /// `bounds` is the model's, at rest.
    ViewMetrics(const OrbitCamera& camera, const Bounds& bounds)
        : m_eye(camera.eye()), m_forward(camera.forward()),
          m_cone(glm::normalize(
              glm::vec2(camera.pixelSize(1) *
                            glm::length(glm::vec2(camera.view.width(), camera.view.height())) / 2,
                        1))),
          m_pixelsAtOneMetre(glm::length(bounds.size()) / camera.pixelSize(1)),
          m_cullRadius(glm::length(bounds.centre()) + 2 * glm::length(bounds.size())) {}

    [[nodiscard]] bool sees(glm::vec3 position, float scale, float margin = 0) const {
        return seesBall(position, m_cullRadius * scale + margin);
    }

    [[nodiscard]] bool seesBall(glm::vec3 centre, float radius) const {
        const glm::vec3 offset = centre - m_eye;
        const float depth = glm::dot(offset, m_forward);
        return glm::length(offset - m_forward * depth) * m_cone.y - depth * m_cone.x < radius;
    }

    [[nodiscard]] float pixelsOf(glm::vec3 position, float scale) const {
        return m_pixelsAtOneMetre * scale / std::max(1e-3F, glm::dot(position - m_eye, m_forward));
    }

private:
    glm::vec3 m_eye;
    glm::vec3 m_forward;
    /// The sine and cosine of the half-angle of the cone through the corners of the view.
    glm::vec2 m_cone;
    float m_pixelsAtOneMetre; ///< The size of the model on screen, a metre from the eye.
    float m_cullRadius;       ///< A radius round the origin that holds any pose.
};

} // namespace sandtable::viewport
