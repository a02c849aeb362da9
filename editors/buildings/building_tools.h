#pragma once

#include "editors/common/workbench.h"
#include "model/structures/building.h"

namespace sandtable::editors {

/// Registers the actions and summaries of buildings, and offers Add Building on structures.
void installBuildingTools(Workbench& bench);

/// Returns the names by which an order can refer to the building's parts. Empty if the building is
/// null or not in the battle.
QStringList partNamesOf(const Workbench& bench, const Building* building);

} // namespace sandtable::editors
