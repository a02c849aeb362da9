#pragma once

#include "editors/curves/curve_desk.h"

#include <QStackedWidget>

namespace sandtable {

/// The desk's curve as a plot, as a table, and as its answer to a step.
class CurvePanel : public QStackedWidget {
    Q_OBJECT

public:
    CurvePanel(Workbench& bench, CurveDesk& desk);
};

} // namespace sandtable
