#pragma once

#include "editors/structures/structure_editor_state.h"

class QWidget;

namespace sandtable::editors {

/// Each part's rule in words, and when it falls. A click selects it, and goes to that moment.
QWidget* makeRulesList(StructureEditorState& editor);

} // namespace sandtable::editors
