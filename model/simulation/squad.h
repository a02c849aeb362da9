#pragma once

#include "model/simulation/numbers.h"

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>

// A step takes a few units at a time through each part of its work. Their trigonometry then goes
// side by side in vector instructions, where one unit's alone would keep the processor waiting.
namespace sandtable {

constexpr int squadSize = 32;

/// One value for each unit of a squad. Those past its last mean nothing.
template <class Value> using PerSquad = std::array<Value, squadSize>;

template <class Visit> void forEachSquad(UnitRange units, Visit visit) {
    for (UnitNumber first = units.first; first < units.pastLast; first += squadSize) {
        visit(UnitRange{first, std::min(first + squadSize, units.pastLast)});
    }
}

/// The one whose memory it is time to ask for, of that many units in all.
inline UnitRange squadAfter(UnitRange squad, int unitCount) {
    return {squad.pastLast, std::min(squad.pastLast + squadSize, unitCount)};
}

/// To the bit what `wrapDegrees`, `headingOf` and `directionOf` give.
void wrapEach(PerSquad<float>& degrees);
PerSquad<float> headingOfEach(const PerSquad<glm::vec2>& directions);
PerSquad<glm::vec2> directionOfEach(PerSquad<float> headings);

} // namespace sandtable
