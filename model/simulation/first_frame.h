#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

namespace sandtable {

/// Frame 0: the layout before any step.
SANDTABLE_API Frame firstFrame(const Battle& battle);

/// Resets every posture, and gives the units without rigs the battle's resting clips.
void restartAnimation(const Battle& battle, Units& units);

} // namespace sandtable
