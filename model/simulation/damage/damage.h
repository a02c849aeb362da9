#pragma once

#include "model/simulation/missiles/shots.h"

// What a shot does where it lands, and what comes down in consequence.

namespace sandtable {

/// For a shot that has just ended.
void applyHit(const StepInput& input, const Shot& shot, HitResult hit, Frame& next);

/// Kills the garrisons of the parts that fall on that frame, and forgets impacts whose dust has
/// settled.
void applyCollapses(const Battle& battle, Frame& next);

} // namespace sandtable
