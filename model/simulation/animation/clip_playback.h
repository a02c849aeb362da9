#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

// Animates units that have no chain set: which clip each plays, and how far into it.
namespace sandtable {

/// The animation of a unit with no past, as on frame 0: it is idle, or has long been dead.
Animation restingAnimation(const Battle& battle, UnitNumber unit, UnitState state);

/// Animates units of one batch in `next`, where their state and position must already be final.
void animate(const Battle& battle, UnitRange units, const Frame& previous, Frame& next);

/// How much of the previous clip still shows, from 1 down to 0.
SANDTABLE_API float fadingShare(const Battle& battle, const Animation& animation, int frame,
                                float fraction = 0);

} // namespace sandtable
