#pragma once

#include "model/battle/frame.h"
#include "model/simulation/pathing/navigation.h"

namespace sandtable {

/// Does what the keys on this very frame do once: moves units, and kills them.
void applyKeyframes(const Battle& battle, const Navigation& navigation, Frame& frame);

} // namespace sandtable
