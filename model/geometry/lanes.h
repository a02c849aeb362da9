#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>

// A step takes a few units at a time through each part of its work. Their trigonometry then goes
// side by side in vector instructions, where one unit's alone would keep the processor waiting.
namespace sandtable {

constexpr int laneCount = 32;

/// One value for each unit of a squad. Those past its last mean nothing.
template <class Value> using PerLane = std::array<Value, laneCount>;

/// To the bit what `wrapDegrees`, `headingOf` and `directionOf` give.
void wrapEach(PerLane<float>& degrees);
PerLane<float> headingOfEach(const PerLane<glm::vec2>& directions);
PerLane<glm::vec2> directionOfEach(PerLane<float> headings);

} // namespace sandtable
