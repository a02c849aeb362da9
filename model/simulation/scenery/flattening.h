#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// Knocks down the scenery that moving vehicles touch on this frame, if it can be flattened.
void flattenScenery(const Battle& battle, Frame& next);

} // namespace sandtable
