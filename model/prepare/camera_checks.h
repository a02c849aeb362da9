#pragma once

#include "model/battle/battle.h"

namespace sandtable {

/// Warns of each camera that follows a soldier whom its army does not have.
Diagnostics camerasOfMissingSoldiers(const Battle& battle);

} // namespace sandtable
