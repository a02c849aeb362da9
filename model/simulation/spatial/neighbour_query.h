#pragma once

#include "model/platform/export.h"
#include "model/simulation/spatial/occluders.h"

#include <glm/vec2.hpp>

#include <cstddef>
#include <vector>

// The innermost loops of a step, in the widest vector instructions that the processor has. All
// widths give the same result.
namespace sandtable {

/// An index in `SpatialGrid::entries`.
using GridSlot = std::int32_t;
constexpr GridSlot noGridSlot = -1;

/// A reusable list that the queries append to.
struct GridSlotList {
    /// The most lanes in a SIMD vector. A list and the columns must have this much room after their
    /// ends.
    static constexpr std::size_t padding = 16;

    std::vector<GridSlot> entries;
    std::size_t count = 0; ///< How many of `entries` are in use.
};

/// What the queries read of each unit, as columns that are indexed by grid slot.
struct NeighbourColumns {
    std::vector<float> x;
    std::vector<float> z;
    std::vector<SideNumber> side;
    std::vector<float> chest; ///< The chest's world height; empty in a battle without buildings.
};

/// The units in a rectangle of a grid's cells.
struct CellBlock {
    const NeighbourColumns& columns;
    const GridSlot* starts; ///< Each cell's first grid slot, from the block's first cell on.
    int cellsInARow;        ///< The width of the whole grid, in cells.
    glm::ivec2 size;
};

/// Adds to the list at least every other unit within reach of `entry`. If its nearest friends are
/// within the friend reach, it adds them too and returns true. A negative `squaredFriendReach`
/// looks for no friends.
SANDTABLE_API bool queryNeighbours(const CellBlock& block, GridSlot entry, float squaredReach,
                                   float squaredFriendReach, GridSlotList& list);

/// Adds to the list every enemy within reach of `entry`, except those that `occlusion` hides.
void queryUnoccluded(const CellBlock& block, GridSlot entry, float squaredReach,
                     const OcclusionCache& occlusion, GridSlotList& list);

} // namespace sandtable
