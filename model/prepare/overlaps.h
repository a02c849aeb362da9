#pragma once

#include "model/battle/battle.h"

namespace sandtable {

/// A warning for each army whose units start overlapping those of an earlier one.
Diagnostics overlapsIn(const Battle& battle);

} // namespace sandtable
