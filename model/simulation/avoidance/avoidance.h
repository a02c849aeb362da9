#pragma once

#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

namespace sandtable {

/// Changes the move of each of some bodies of the index by those around it: it is pushed, blocked,
/// or steps aside. `scratch` only saves allocations.
void resolveAvoidance(const StepInput& input, std::span<const SpatialEntry> entries,
                      std::span<Move> moves, SlotList& scratch);

} // namespace sandtable
