#pragma once

#include "editors/chains/chain_editor_state.h"

class QWidget;

namespace sandtable::editors {

/// Registers the actions, hints and summaries that the outliner and the form show for chain sets,
/// groups and chains.
void installChainTools(Workbench& bench, ChainEditorState& editor, QWidget* window);

/// Adds a group with the first free name to the set, and selects the group.
void addChainGroup(Workbench& bench, const ChainSet& set);

/// Makes an editable table of the current group's chains.
QWidget* makeChainTable(Workbench& bench, ChainEditorState& editor);

} // namespace sandtable::editors
