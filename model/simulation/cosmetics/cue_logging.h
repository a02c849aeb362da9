#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// Drops the frame's cues that have expired, and adds those for what has happened since the
/// previous frame.
void logCues(const Battle& battle, const Frame& previous, Frame& next);

/// Keeps those cues of a frame of `before` whose rules the battle still has, and renumbers them.
void carryCues(const Battle& before, const Battle& battle, Frame& frame);

} // namespace sandtable
