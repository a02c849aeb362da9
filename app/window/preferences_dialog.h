#pragma once

#include "app/window/shortcuts.h"
#include "editors/common/workbench.h"

namespace sandtable::app {

/// Each choice holds as soon as it is made.
void showPreferences(editors::Workbench& bench, Shortcuts& shortcuts, QWidget* window);

} // namespace sandtable::app
