#pragma once

#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

namespace sandtable {

/// Decides the move of each living unit of the range, including its way round cliffs and walls.
/// Only the units' own entries in `next` and `moves` are written. `moves` is indexed by grid slot.
void planMoves(const StepInput& input, UnitRange units, std::span<Move> moves, Units& next);

} // namespace sandtable
