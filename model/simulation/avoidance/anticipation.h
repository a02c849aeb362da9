#pragma once

#include "model/simulation/melee/knock_down.h"
#include "model/simulation/shared/body.h"
#include "model/simulation/shared/move.h"

namespace sandtable {

/// Adjusts the move of a unit with inertia for its neighbours. The unit veers from those that it
/// would meet, keeps a headway behind those before it, and shares pushes by mass. An enemy's impact
/// changes its velocity in `motion`, and may be returned as a knock-down. `bodies` is indexed by
/// grid slot, and `scratch` only saves allocations.
std::optional<KnockDown> anticipate(const StepInput& input, GridSlot slot,
                                    std::span<const Body> bodies, Move& move, Motion& motion,
                                    GridSlotList& scratch);

} // namespace sandtable
