#pragma once

#include "model/animation/pose.h"
#include "model/battle/battle.h"
#include "model/geometry/lanes.h"

// The words with which a record begins, as docs/vat.md lays them out.
namespace sandtable::vat {

/// A unit's position, heading and lean.
using PlaceWords = std::array<std::uint16_t, 5>;

/// A box of whole steps that holds every place to which a unit of the battle may come.
struct PositionQuantiser {
    explicit PositionQuantiser(const Battle& battle);

    [[nodiscard]] PerLane<PlaceWords> wordsOfEach(const PerLane<Transform>& stances) const;

    glm::vec3 origin{0};
    glm::vec3 step{1}; ///< Metres.
};

/// From 0 to 1, as the nearest word.
std::uint16_t wordOfShare(float share);

} // namespace sandtable::vat
