#pragma once

#include "model/formats/battle_export.h"

namespace sandtable {

/// What an export's first camera sees on one frame, widened by the export's margin.
class ViewVolume {
public:
    /// The scope must have a camera.
    ViewVolume(const Battle& battle, const ExportScope& scope, const Frame& frame);

    /// Whether a ball may be in view, or the shadow of something in it that is that high.
    [[nodiscard]] bool takesIn(glm::vec3 centre, float radius, float height = 0) const;

    /// Returns the share of the picture's height that a metre spans at the point, or 0 out of view.
    [[nodiscard]] float magnificationAt(glm::vec3 point) const;

private:
    glm::vec3 m_eye;
    std::array<glm::vec3, 4> m_inwards; ///< The unit normals of the four sides.
    float m_halfHeight;                 ///< At a metre from the eye.
    float m_margin;
    glm::vec3 m_shadow; ///< From the top of a post a metre high to the tip of its shadow.
};

} // namespace sandtable
