#pragma once

#include "editors/curves/curve_desk.h"

#include <QAction>

namespace sandtable {

/// Making and changing the curves on the desk. It also installs what the outliner and the form show
/// of sets, curves and signals.
struct CurveActions {
    /// The actions belong to the desk.
    CurveActions(Workbench& bench, CurveDesk& desk, QWidget* window);

    QList<QAction*> presets;
    QAction* addPoint;
    QAction* copyTo;
};

} // namespace sandtable
