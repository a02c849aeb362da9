#pragma once

#include "model/simulation/shared/step_input.h"

namespace sandtable {

/// Gives units that have moved their height in `next`. A flyer climbs or sinks towards its
/// altitude, and pitches towards what it attacks; a dead one falls, as does a garrison whose part
/// has gone.
void updateHeight(const StepInput& input, UnitRange units, Units& next);

} // namespace sandtable
