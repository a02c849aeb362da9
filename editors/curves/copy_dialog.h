#pragma once

#include "editors/curves/curve_editor_state.h"

namespace sandtable::editors {

/// Asks for nodes and a first signal, and copies the current curve to each of those nodes.
void askToCopyCurve(Workbench& bench, const CurveEditorState& editor, QWidget* window);

} // namespace sandtable::editors
