#pragma once

#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

// Striking and blocking.
namespace sandtable {

/// A blow that lands in this step, on a unit or on a part of a building.
struct Blow {
    UnitNumber attacker = noUnit;
    UnitNumber victim = noUnit;
    PartNumber part = noPart;
};

/// Runs the swing of a melee unit that is attacking in `next`, and adds any blow that lands.
void strike(const StepInput& input, UnitNumber unit, const Move& move, Units& next,
            std::vector<Blow>& blows);

/// Wounds the victim unless it blocks, and drives it back either way.
void applyBlow(const StepInput& input, const Blow& blow, Frame& next);

} // namespace sandtable
