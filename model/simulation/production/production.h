#pragma once

#include "model/simulation/shared/step_input.h"

// Factories. What they will produce is in the roster from the start, so that no number changes.

namespace sandtable {

/// Brings out each unit that is due on that frame, if its factory lives.
void produce(const StepInput& input, Frame& next);

/// Whether the unit is producing or letting one out on that frame, or neither.
std::optional<AnimationEvent> workOf(const Battle& battle, UnitNumber unit, int frame);

} // namespace sandtable
