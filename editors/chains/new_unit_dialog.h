#pragma once

#include "editors/common/workbench.h"
#include "model/chains/chain_set.h"

class QWidget;

namespace sandtable::editors {

/// Asks for a unit id and a faction, and adds a copy of the set as that library entry. The copy
/// replaces any set that already has the entry.
void askForNewUnit(Workbench& bench, const ChainSet& original, QWidget* window);

} // namespace sandtable::editors
