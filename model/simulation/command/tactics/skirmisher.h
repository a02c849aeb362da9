#pragma once

#include "model/simulation/command/intent.h"
#include "model/simulation/perception/targeting.h"

namespace sandtable {

/// Steers a skirmisher who runs to a post, or fights from one. Returns false, having only made him
/// keep his distance, if he has no enemy to go for and no errand: then his order steers him.
bool steerSkirmisher(const UnitContext& context, const Aim& aim, bool holdsGround, Intent& intent);

} // namespace sandtable
