#pragma once

#include "model/geometry/axes.h"
#include "model/geometry/strip_index.h"
#include "model/navigation/obstacle.h"
#include "model/platform/export.h"

#include <memory>
#include <span>

namespace sandtable {

struct SceneryGroup;

/// An item of scenery that blocks, gives cover or can be flattened, as a rectangle on the ground.
struct ScenerySolid {
    glm::vec2 position;
    glm::vec2 forward; ///< A unit vector.
    glm::vec2 half;
    int group = 0; ///< Index in `World::scenery`.
    int item = 0;
    bool blocks = false;
    bool givesCover = false;
    bool flattens = false;

    [[nodiscard]] Axes axes() const { return {position, forward}; }
    [[nodiscard]] float distanceTo(glm::vec2 point) const {
        return glm::length(glm::max(glm::abs(axes().toLocal(point)) - half, 0.0F));
    }
    /// The group and the item are left out, since only the picture reads them.
    bool operator==(const ScenerySolid& other) const {
        return position == other.position && forward == other.forward && half == other.half &&
               blocks == other.blocks && givesCover == other.givesCover &&
               flattens == other.flattens;
    }
};

/// A solid that a vehicle has knocked down.
struct FlattenedSolid {
    int solid = 0; ///< Index in `ScenerySolids::all`.
    int frame = 0;
    glm::vec2 direction{0}; ///< The unit vector along which it falls.

    bool operator==(const FlattenedSolid&) const = default;
};

/// The scenery on the terrain that takes part in a battle.
class SANDTABLE_API ScenerySolids {
public:
    ScenerySolids() = default;
    ScenerySolids(std::span<const std::shared_ptr<const SceneryGroup>> groups, float halfTerrain);

    [[nodiscard]] const std::vector<ScenerySolid>& all() const { return m_solids.all(); }
    [[nodiscard]] bool anyBlocks() const { return m_anyBlocks; }
    [[nodiscard]] bool anyFlattens() const { return m_anyFlattens; }

    /// Appends what is in that agent's way, but for the solids in `gone`, which is sorted.
    void addObstacles(NavAgentParams agent, std::span<const int> gone, Obstacles& obstacles) const;

    /// Visits the index of each solid that may be within `reach` of the point.
    template <class Visit> void forEachNear(glm::vec2 point, float reach, Visit visit) const {
        m_solids.forEachNear(point, reach + m_largestRadius, visit);
    }

    bool operator==(const ScenerySolids&) const = default;

private:
    StripIndex<ScenerySolid> m_solids;
    float m_largestRadius = 0;
    bool m_anyBlocks = false;
    bool m_anyFlattens = false;
};

} // namespace sandtable
