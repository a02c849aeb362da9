#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QAction>

namespace sandtable::editors {

/// The actions that create and change curves in the Curves workspace.
struct CurveActions {
    /// Also registers what the outliner and the form show for curve sets, curves and signals.
    /// `editor` owns the actions.
    CurveActions(Workbench& bench, CurveEditorState& editor, QWidget* window);

    QList<QAction*> presets;
    QAction* addPoint;
    QAction* copyTo;
};

} // namespace sandtable::editors
