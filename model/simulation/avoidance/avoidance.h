#pragma once

#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

namespace sandtable {

/// Adjusts the move of each of `entries` that has no inertia for its neighbours: the unit is
/// pushed, is blocked, or steps aside. `moves` is parallel to `entries`, and `scratch` only saves
/// allocations.
void resolveAvoidance(const StepInput& input, std::span<const SpatialEntry> entries,
                      std::span<Move> moves, GridSlotList& scratch);

} // namespace sandtable
