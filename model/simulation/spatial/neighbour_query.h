#pragma once

#include "model/simulation/spatial/occluders.h"

#include <glm/vec2.hpp>

#include <cstddef>
#include <vector>

// The innermost loops of a step, in the widest vector instructions that the processor has. All
// widths give the same result.
namespace sandtable {

/// A body's place in a `SpatialGrid`.
using EntrySlot = std::int32_t;
constexpr EntrySlot noSlot = -1;

struct SlotList {
    /// A vector's width. A list and the columns must have this much room after their ends.
    static constexpr std::size_t overhang = 16;

    std::vector<EntrySlot> entries;
    std::size_t count = 0; ///< Of those that are in use.
};

/// Of each body, by its slot.
struct NeighbourColumns {
    std::vector<float> x;
    std::vector<float> z;
    std::vector<SideNumber> side;
    std::vector<float> chest; ///< Its y. Only among buildings.
};

/// The bodies in a rectangle of a grid's cells.
struct CellBlock {
    const NeighbourColumns& columns;
    const EntrySlot* starts; ///< Of the grid's cells, from the block's first on.
    int cellsInARow;         ///< Of the grid.
    glm::ivec2 size;
};

/// Adds to the list at least every other body within the reach of `entry`, and its nearest friends
/// if those are within theirs, which it returns. A negative reach looks for none.
bool queryNeighbours(const CellBlock& block, EntrySlot entry, float squaredReach,
                     float squaredFriendReach, SlotList& list);

/// Adds to the list every enemy within the reach of `entry`, but for those in the shadows.
void queryUnoccluded(const CellBlock& block, EntrySlot entry, float squaredReach,
                     const OcclusionCache& occlusion, SlotList& list);

} // namespace sandtable
