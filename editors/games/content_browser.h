#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::editors {

/// Lists what the game's folder and its archives hold, with a preview, and imports what is chosen.
void browseGame(Workbench& bench, const Game& game, QWidget* window);

} // namespace sandtable::editors
