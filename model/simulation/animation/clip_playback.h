#pragma once

#include "model/battle/frame.h"

// Rule 9: which clip a unit plays, and how far into it.
namespace sandtable {

Animation firstAnimation(const Battle& battle, UnitNumber unit);

/// Animates units of one army in `next`, where their state and position must already be final.
void animate(const Battle& battle, UnitRange units, const Frame& previous, Frame& next);

/// How much of the previous clip still shows, from 1 down to 0.
float fadingShare(const Battle& battle, const Animation& animation, int frame);

} // namespace sandtable
