#pragma once

#include "model/battle/battle.h"
#include "model/battle/frame.h"

namespace sandtable {

/// Returns the frame `number` of a battle's only unit, which stays on its spot and in the state.
/// Its chains and curves play as they would if it ran at full speed, swept its turret and fired, or
/// died.
SANDTABLE_API Frame frameOfRigsIn(UnitState state, const Battle& battle, int number);

} // namespace sandtable
