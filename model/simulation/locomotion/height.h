#pragma once

#include "model/simulation/shared/step_input.h"

namespace sandtable {

/// Sets the height in `next` of units that have moved. A flyer climbs or sinks towards its
/// altitude, and pitches towards what it attacks. A dead flyer falls, as does a garrison whose part
/// has gone.
void updateHeight(const StepInput& input, UnitRange units, Units& next);

} // namespace sandtable
