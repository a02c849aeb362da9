#pragma once

#include "model/simulation/shared/army_context.h"
#include "model/simulation/shared/step_input.h"

// Armies that loose together.
namespace sandtable {

/// Orders a volley once most of the army's shooters have loaded, and the last volley is over.
void updateVolley(const ArmyContext& context, std::optional<int>& volleyOn);

/// Whether the unit's own moment in a volley has come, and the volley is not over.
bool mayLoose(const StepInput& input, UnitNumber unit);

} // namespace sandtable
