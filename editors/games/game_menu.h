#pragma once

#include "editors/common/workbench.h"

class QMenu;
class QWidget;

namespace sandtable::editors {

/// Creates the Game menu, which browses each game's folder, installs into it and reverts installs.
QMenu* makeGameMenu(Workbench& bench, QWidget* window);

} // namespace sandtable::editors
