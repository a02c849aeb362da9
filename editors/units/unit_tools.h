#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Registers the actions and summaries of teams, unit templates and their child records.
void installUnitTools(Workbench& bench);

/// Creates the action that adds the skirmish example's animated units, with their models.
QAction* makeExampleUnitsAction(Workbench& bench);

} // namespace sandtable::editors
