#pragma once

#include "model/simulation/shared/step_input.h"

// Factories. The units that they will produce exist from the start as `UnitState::Unmade`, so that
// unit numbers never change.

namespace sandtable {

/// Spawns each unit that is due on this frame, if its factory lives.
void produce(const StepInput& input, Frame& next);

/// Returns `Producing` or `Opening` for a factory that is at work on the frame, and otherwise none.
std::optional<AnimationEvent> productionEventOf(const Battle& battle, UnitNumber unit, int frame);

} // namespace sandtable
