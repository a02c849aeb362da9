#pragma once

#include "editors/common/workbench.h"

class QMenu;
class QWidget;

namespace sandtable::editors {

/// Browsing each game's folder, installing into it, and reverting that.
QMenu* makeGameMenu(Workbench& bench, QWidget* window);

} // namespace sandtable::editors
