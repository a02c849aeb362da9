#pragma once

#include "model/battle/soldier_state.h"
#include "model/geometry/strip_index.h"

namespace sandtable {

class BuildingSet;
class ScenerySolids;

/// A spot beside a wall, or beside its rubble once it has fallen, for one man.
struct CoverPoint {
    /// Whether the wall is beside or before a man who looks along that unit vector.
    [[nodiscard]] bool shieldsFrom(glm::vec2 direction) const {
        return direction.x * toWall.x + direction.y * toWall.y > -0.35F;
    }

    glm::vec2 position;
    glm::vec2 toWall; ///< A unit vector.
    int solid;        ///< Index in `ScenerySolids::all`, or -1 beside a building.
};

/// The points at which skirmishers take cover.
using CoverMap = StripIndex<CoverPoint>;

/// Finds the points round a battle's buildings, and round the scenery that gives cover.
CoverMap coverMapOf(const BuildingSet& buildings, const ScenerySolids& scenery);

} // namespace sandtable
