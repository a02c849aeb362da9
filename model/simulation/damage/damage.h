#pragma once

#include "model/simulation/missiles/shots.h"

// The damage that a shot does where it lands, and the collapses that follow.

namespace sandtable {

/// Applies the direct damage and the blast of a shot that has just ended.
void applyHit(const StepInput& input, const Shot& shot, HitResult hit, Frame& next);

/// Kills the garrisons of the parts that fall on this frame, and removes impacts whose dust has
/// settled.
void applyCollapses(const Battle& battle, Frame& next);

} // namespace sandtable
