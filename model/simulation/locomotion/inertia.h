#pragma once

#include "model/simulation/shared/body.h"
#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

// How a unit with inertia gains and loses speed, and turns.
namespace sandtable {

/// Changes the unit's velocity towards the one that its move asks for, as far as it can in one
/// step. The move is rewritten with the heading to turn to, and with the speed that results.
void accelerate(const StepInput& input, const SpatialEntry& self, const Body& body, Move& move,
                Motion& motion);

/// Moves the unit by its velocity and its push. It loses the speed that an obstacle takes.
void moveByVelocity(const StepInput& input, UnitNumber unit, const Move& move, Units& next);

} // namespace sandtable
