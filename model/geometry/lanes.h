#pragma once

#include "model/platform/export.h"

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>

// The simulation step processes units in blocks, one unit per SIMD lane. Their trigonometry then
// runs in vector instructions, where a single unit's would leave the processor waiting on latency.
namespace sandtable {

constexpr int laneCount = 32;

/// One value for each unit of a block. Lanes past the block's last unit mean nothing.
template <class Value> using PerLane = std::array<Value, laneCount>;

/// These give, for each lane, bit for bit what `wrapDegrees`, `headingOf` and `directionOf` give.
SANDTABLE_API void wrapEach(PerLane<float>& degrees);
SANDTABLE_API PerLane<float> headingOfEach(const PerLane<glm::vec2>& directions);
SANDTABLE_API PerLane<glm::vec2> directionOfEach(PerLane<float> headings);

} // namespace sandtable
