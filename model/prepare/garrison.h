#pragma once

#include "model/battle/battle.h"
#include "model/placement/placement.h"

namespace sandtable {

/// A place in a garrison.
struct GarrisonSlot {
    Spot spot;
    FiringPosition firingPosition;
    Stance stance = Stance::Standing;
};

/// The firing positions that a garrison takes, of those that the battle's units so far have left
/// free. It warns if they are too few.
std::vector<GarrisonSlot> garrisonSlotsOf(const Placement& garrison, Battle& battle);

} // namespace sandtable
