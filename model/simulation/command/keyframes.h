#pragma once

#include "model/battle/frame.h"
#include "model/simulation/pathing/navigation.h"

namespace sandtable {

/// Applies the one-off effects of the keys on this frame: moving units and killing them.
void applyKeyframes(const Battle& battle, const Navigation& navigation, Frame& frame);

} // namespace sandtable
