#pragma once

#include "editors/common/workbench.h"
#include "model/chains/chain_set.h"

class QWidget;

namespace sandtable::editors {

/// Asks for an id and a belligerent, and clones the set onto them in place of any that has them.
void askForNewUnit(Workbench& bench, const ChainSet& original, QWidget* window);

} // namespace sandtable::editors
