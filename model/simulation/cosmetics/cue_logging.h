#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// Drops the frame's cues that have expired, and adds those for what has happened since the
/// previous frame.
void logCues(const Battle& battle, const Frame& previous, Frame& next);

} // namespace sandtable
