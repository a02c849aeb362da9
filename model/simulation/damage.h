#pragma once

#include "model/simulation/shots.h"

// What a shot does where it lands, and what comes down in consequence.

namespace sandtable {

/// For a shot that has just ended.
void land(const StepInput& input, const Shot& shot, Strike strike, Frame& next);

/// Kills the garrisons of the parts that fall on that frame, and forgets impacts whose dust has
/// settled.
void bringDown(const Battle& battle, Frame& next);

} // namespace sandtable
