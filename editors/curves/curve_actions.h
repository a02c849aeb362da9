#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QAction>

namespace sandtable::editors {

/// Making and changing the curves on the desk. It also installs what the outliner and the form show
/// of sets, curves and signals.
struct CurveActions {
    /// The actions belong to the desk.
    CurveActions(Workbench& bench, CurveEditorState& editor, QWidget* window);

    QList<QAction*> presets;
    QAction* addPoint;
    QAction* copyTo;
};

} // namespace sandtable::editors
