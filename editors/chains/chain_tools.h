#pragma once

#include "editors/chains/chain_desk.h"

class QWidget;

namespace sandtable {

/// Gives the outliner and the form what they need for sets, groups and chains.
void installChainTools(Workbench& bench, ChainDesk& desk, QWidget* window);

/// With the first name that is free, and selects it.
void addChainGroup(Workbench& bench, const ChainSet& set);

/// The desk's chains as a table.
QWidget* makeChainTable(Workbench& bench, ChainDesk& desk);

} // namespace sandtable
