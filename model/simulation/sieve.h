#pragma once

#include "model/simulation/numbers.h"

#include <glm/vec2.hpp>

#include <cstddef>
#include <vector>

// The innermost loop of a step, in the widest vector instructions that the processor has. All
// widths give the same result.
namespace sandtable {

/// A body's place in a `BodyIndex`.
using BodySlot = std::int32_t;
constexpr BodySlot noSlot = -1;

struct SlotList {
    /// A vector's width. A list and the columns must have this much room after their ends.
    static constexpr std::size_t overhang = 16;

    std::vector<BodySlot> entries;
    std::size_t count = 0; ///< Of those that are in use.
};

/// Of each body, by its slot.
struct SieveColumns {
    std::vector<float> x;
    std::vector<float> z;
    std::vector<SideNumber> side;
};

/// Goes through a rectangle of `size` cells of a grid, whose starts begin at `cellStart`. It adds
/// to the list at least every other body within the reach of `body`, and its nearest friends if
/// those are within theirs, which it returns. A negative reach looks for none.
bool sift(const SieveColumns& columns, const BodySlot* cellStart, int cellsInARow, glm::ivec2 size,
          BodySlot body, float squaredReach, float squaredFriendReach, SlotList& list);

} // namespace sandtable
