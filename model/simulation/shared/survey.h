#pragma once

#include "model/simulation/shared/army_census.h"

namespace sandtable {

/// Where a man in ranks should be in this step.
struct RankSlot {
    glm::vec2 position{0};
    glm::vec2 velocity{0};
    float facing = 0;
};

/// The melee attackers that one unit has room for.
struct MeleeClaims {
    std::int32_t count = 0;
    UnitNumber last = noUnit; ///< The highest-numbered of them.
};

/// What a skirmisher must get away from.
struct Hazard {
    glm::vec2 escape{0}; ///< From him to safety.
    Activity response = Activity::None;
};

/// What the systems of tactics work out from the previous frame, before any unit decides. No frame
/// holds it. A list is empty in a battle that does not use its system.
struct Survey {
    std::vector<ArmyCensus> census;      ///< By army.
    std::vector<RankSlot> rankSlots;     ///< By unit.
    std::vector<MeleeClaims> claims;     ///< By the unit that is attacked.
    std::vector<Hazard> hazards;         ///< By unit.
    std::vector<UnitNumber> coverOwners; ///< By cover point.
};

} // namespace sandtable
