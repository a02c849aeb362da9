#pragma once

#include "editors/structures/structure_editor_state.h"

namespace sandtable::editors {

/// Gives the outliner and the form what they need for structures, parts and all within them.
void installStructureTools(Workbench& bench, StructureEditorState& editor, QWidget* window);

} // namespace sandtable::editors
