#pragma once

#include "model/simulation/command/intent.h"
#include "model/simulation/shared/step_input.h"

namespace sandtable {

/// Decides whom a living unit fights and where it goes, from its keys, its order and what it sees.
/// Call it after `acquireTargets`. It writes the unit's aim and pursuit into `next`.
void decide(const StepInput& input, const SpatialEntry& self, Units& next, Intent& intent);

} // namespace sandtable
