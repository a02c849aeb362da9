#pragma once

#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

namespace sandtable {

/// The living among the units turn, move, and add any shots that they fire. Only their own entries
/// in `next` are written. `moves` goes by their bodies' slots.
void makeMoves(const StepInput& input, UnitRange units, std::span<const Move> moves, Units& next,
               std::vector<Shot>& shots);

} // namespace sandtable
