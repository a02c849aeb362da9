#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Asks how a unit of the model fights, and adds and selects that unit. The model must be loaded.
void askToMakeUnit(Workbench& bench, QWidget* window, const ModelRecord& record);

} // namespace sandtable::editors
