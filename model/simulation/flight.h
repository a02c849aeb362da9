#pragma once

#include "model/simulation/step_input.h"

namespace sandtable {

/// Gives a unit that has moved its height in `next`. A flyer climbs or sinks towards its altitude,
/// and pitches towards what it attacks; a dead one falls.
void settle(const StepInput& input, UnitNumber unit, Units& next);

/// Degrees above the horizon from one unit's shoulder to another's chest.
float elevationOf(const Battle& battle, const Units& units, UnitNumber unit, UnitNumber target);

} // namespace sandtable
