#pragma once

#include "editors/common/gizmos.h"
#include "editors/common/tool.h"

namespace sandtable::editors {

/// Makes gizmos that lie on the terrain. Each takes the name of its step of history.
class GroundGizmos {
public:
    GroundGizmos(const Heightfield& ground, const ToolSettings& settings)
        : m_ground(ground), m_settings(settings) {}

    /// `change` is given where on the ground the drag began, and where it is now.
    void add(const QString& name, glm::vec2 at, glm::vec3 color, const std::vector<glm::vec2>& path,
             const std::function<void(Project&, glm::vec2 from, glm::vec2 to)>& change);
    void addArrows(const QString& name, glm::vec2 pivot, float reach,
                   const std::function<void(Project&, glm::vec2 shift)>& move);
    void addRing(const QString& name, glm::vec2 pivot, float reach, float heading,
                 const std::function<void(Project&, float degrees)>& turn);

    std::vector<Gizmo> gizmos;

private:
    const Heightfield& m_ground;
    const ToolSettings& m_settings;
};

} // namespace sandtable::editors
