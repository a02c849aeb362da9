#pragma once

#include "model/animation/pose.h"
#include "model/battle/battle.h"
#include "model/geometry/lanes.h"

// Encodes the 16-bit words that begin a unit's track record. The layout is in docs/vat.md.
namespace sandtable::vat {

/// A unit's quantised position, heading and lean.
using PlaceWords = std::array<std::uint16_t, 5>;

/// Quantises transforms to a grid that covers every position that a unit of the battle can reach.
struct PositionQuantiser {
    explicit PositionQuantiser(const Battle& battle);

    [[nodiscard]] PerLane<PlaceWords> wordsOfEach(const PerLane<Transform>& transforms) const;

    glm::vec3 origin{0}; ///< The grid's lowest corner.
    glm::vec3 step{1};   ///< The grid's spacing, in metres.
};

/// Quantises a value from 0 to 1 to the nearest 16-bit word.
std::uint16_t wordOfShare(float share);

} // namespace sandtable::vat
