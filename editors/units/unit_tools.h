#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Adds the actions and summaries of teams, unit templates and their clips.
void installUnitTools(Workbench& bench);

/// Adds the examples' animated units, with their models.
QAction* makeExampleUnitsAction(Workbench& bench);

} // namespace sandtable::editors
