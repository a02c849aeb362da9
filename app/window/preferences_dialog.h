#pragma once

#include "app/window/shortcuts.h"
#include "editors/common/workbench.h"

namespace sandtable::app {

/// Shows the Preferences dialog. Each choice is stored as soon as it is made.
void showPreferences(editors::Workbench& bench, Shortcuts& shortcuts, QWidget* window);

} // namespace sandtable::app
