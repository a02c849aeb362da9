#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Registers the actions and summaries of teams, unit templates and their child records.
void installUnitTools(Workbench& bench);

/// Creates the action that adds the animated units of the examples `skirmish` and `ford`, with
/// their models.
QAction* makeExampleUnitsAction(Workbench& bench);

} // namespace sandtable::editors
