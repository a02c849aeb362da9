#pragma once

#include "model/battle/battle.h"

namespace sandtable {

/// Returns a warning for each order whose trigger cannot fire in any battle, or waits on itself.
Diagnostics triggersThatCannotFire(const Battle& battle);

} // namespace sandtable
