#pragma once

#include "model/simulation/melee/blows.h"
#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

namespace sandtable {

/// The shots that some units fire in one step, and the blows that they land.
struct Attacks {
    std::vector<Shot> shots;
    std::vector<Blow> blows;
    std::vector<UnitNumber> waitingShooters;
};

/// Turns and moves the living units of the range, and adds their attacks. Only their own entries in
/// `next` are written. `moves` is indexed by grid slot.
void makeMoves(const StepInput& input, UnitRange units, std::span<const Move> moves, Units& next,
               Attacks& attacks);

} // namespace sandtable
