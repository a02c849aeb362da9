#pragma once

#include "editors/curves/curve_editor_state.h"

namespace sandtable::editors {

/// Makes the actions for a curve set as a whole vehicle: its wheels, signal names and livery.
QList<QAction*> makeVehicleActions(Workbench& bench, CurveEditorState& editor, QWidget* window);

} // namespace sandtable::editors
