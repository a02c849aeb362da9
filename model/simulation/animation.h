#pragma once

#include "model/simulation/frame.h"

// Rule 9: which clip a unit plays, and how far into it.
namespace sandtable {

Animation firstAnimation(const Battle& battle, UnitNumber unit);

/// The unit's animation in `next`, whose state and position must already be final.
Animation animate(const Battle& battle, UnitNumber unit, const Frame& previous, const Frame& next);

/// How much of the previous clip still shows, from 1 down to 0.
float fadingShare(const Battle& battle, const Animation& animation, int frame);

} // namespace sandtable
