#pragma once

#include "app/window/shortcuts.h"
#include "editors/common/workbench.h"

namespace sandtable {

/// Each choice holds as soon as it is made.
void showPreferences(Workbench& bench, Shortcuts& shortcuts, QWidget* window);

} // namespace sandtable
