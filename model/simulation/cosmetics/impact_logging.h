#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// Drops the frame's impacts and spent shots that have expired, and adds those of its landings.
void logImpacts(const Battle& battle, Frame& next);

} // namespace sandtable
