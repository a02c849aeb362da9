#pragma once

#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

namespace sandtable {

/// The living among the units make up their minds, and find their ways round cliffs and walls. Only
/// their own entries in `next` are written, and in `moves`, which goes by their bodies' slots.
void planMoves(const StepInput& input, UnitRange units, std::span<Move> moves, Units& next);

} // namespace sandtable
