#pragma once

#include "editors/common/workbench.h"
#include "model/structures/building.h"

namespace sandtable::editors {

/// The actions and texts of buildings, and the action that makes one of a structure.
void installBuildingTools(Workbench& bench);

/// The blueprint's slots, by the names that an order uses. None if it is not in the battle.
QStringList partNamesOf(const Workbench& bench, const Building* building);

} // namespace sandtable::editors
