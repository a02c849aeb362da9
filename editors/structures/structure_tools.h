#pragma once

#include "editors/structures/structure_editor_state.h"

namespace sandtable::editors {

/// Registers the actions, hints and summaries that the outliner and the form show for structures,
/// parts and their children.
void installStructureTools(Workbench& bench, StructureEditorState& editor, QWidget* window);

} // namespace sandtable::editors
