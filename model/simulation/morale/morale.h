#pragma once

#include "model/simulation/shared/army_context.h"

namespace sandtable {

/// Moves the morale of an army that has any on by one step. The army wavers, breaks or rallies.
void updateMorale(const ArmyContext& context, MoraleState& morale);

} // namespace sandtable
