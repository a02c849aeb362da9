#pragma once

#include "model/simulation/command/intent.h"
#include "model/simulation/perception/targeting.h"

namespace sandtable {

/// Steers a man who has a slot in the ranks. He keeps to it, and fights from it.
void steerInRanks(const UnitContext& context, const Aim& aim, Intent& intent);

} // namespace sandtable
