#pragma once

#include "editors/structures/structure_editor_state.h"

class QWidget;

namespace sandtable::editors {

/// Makes the Rules dock, which lists each part's hold rule in words and the time at which it falls.
/// A click selects the part and moves the playhead to that time.
QWidget* makeRulesList(StructureEditorState& editor);

} // namespace sandtable::editors
