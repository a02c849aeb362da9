#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable {

/// Offers the commands at hand and the project's records by any words of theirs, and runs or
/// selects the one that is chosen.
void searchCommands(Workbench& bench, QWidget* window);

} // namespace sandtable
