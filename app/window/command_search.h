#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::app {

/// Shows a dialog that searches the available commands and the project's records. It runs the
/// command or selects the record that the user chooses.
void searchCommands(editors::Workbench& bench, QWidget* window);

} // namespace sandtable::app
