#pragma once

#include "model/battle/battle.h"
#include "model/placement/placement.h"

namespace sandtable {

/// Where and how one unit of a garrison stands.
struct GarrisonSlot {
    Spot spot;
    FiringPosition firingPosition;
    Stance stance = Stance::Standing;
};

/// The firing positions that a garrison takes, among those that earlier garrisons have left free.
/// Adds a warning to the battle if there are too few.
std::vector<GarrisonSlot> garrisonSlotsOf(const Placement& garrison, Battle& battle);

} // namespace sandtable
