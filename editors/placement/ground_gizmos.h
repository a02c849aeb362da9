#pragma once

#include "editors/common/view/gizmos.h"
#include "editors/common/view/tool.h"

namespace sandtable::editors {

/// Builds gizmos that lie on the terrain. In each function, `name` names the drag's undo step.
class GroundGizmos {
public:
    GroundGizmos(const Heightfield& ground, const ToolSettings& settings)
        : m_ground(ground), m_settings(settings) {}

    /// Adds a grip and its path. `change` receives where on the ground the drag began and is now.
    void add(const QString& name, glm::vec2 at, glm::vec3 color, const std::vector<glm::vec2>& path,
             const std::function<void(Project&, glm::vec2 from, glm::vec2 to)>& change);
    /// Adds arrows that move along X and along Z, and a centre grip that moves freely.
    void addArrows(const QString& name, glm::vec2 pivot, float length,
                   const std::function<void(Project&, glm::vec2 shift)>& move);
    /// Adds a ring that turns about the pivot, with its grip at `heading`.
    void addRing(const QString& name, glm::vec2 pivot, float radius, float heading,
                 const std::function<void(Project&, float degrees)>& turn);

    std::vector<Gizmo> gizmos;

private:
    const Heightfield& m_ground;
    const ToolSettings& m_settings;
};

} // namespace sandtable::editors
