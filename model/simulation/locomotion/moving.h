#pragma once

#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

namespace sandtable {

/// Turns and moves the living units of the range, and adds any shots that they fire. Only their own
/// entries in `next` are written. `moves` is indexed by grid slot.
void makeMoves(const StepInput& input, UnitRange units, std::span<const Move> moves, Units& next,
               std::vector<Shot>& shots);

} // namespace sandtable
