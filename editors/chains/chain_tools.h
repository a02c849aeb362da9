#pragma once

#include "editors/chains/chain_editor_state.h"

class QWidget;

namespace sandtable::editors {

/// Gives the outliner and the form what they need for sets, groups and chains.
void installChainTools(Workbench& bench, ChainEditorState& editor, QWidget* window);

/// With the first name that is free, and selects it.
void addChainGroup(Workbench& bench, const ChainSet& set);

/// The desk's chains as a table.
QWidget* makeChainTable(Workbench& bench, ChainEditorState& editor);

} // namespace sandtable::editors
