#pragma once

#include "model/simulation/shared/body.h"
#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

namespace sandtable {

/// Decides the move of each living unit of the range, including its way round cliffs and walls.
/// Only the units' own entries in `next`, `moves` and `bodies` are written. The last two are
/// indexed by grid slot, and `bodies` is empty in a battle without tactics.
void planMoves(const StepInput& input, UnitRange units, std::span<Move> moves,
               std::span<Body> bodies, Units& next);

} // namespace sandtable
