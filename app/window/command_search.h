#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::app {

/// Offers the commands at hand and the project's records by any words of theirs, and runs or
/// selects the one that is chosen.
void searchCommands(editors::Workbench& bench, QWidget* window);

} // namespace sandtable::app
