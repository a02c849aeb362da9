#pragma once

#include "model/simulation/move.h"
#include "model/simulation/step_input.h"

namespace sandtable {

/// Changes the move of each of some bodies of the index by those around it: it is pushed, blocked,
/// or steps aside. `scratch` only saves allocations.
void jostle(const StepInput& input, std::span<const Body> bodies, std::span<Move> moves,
            SlotList& scratch);

} // namespace sandtable
