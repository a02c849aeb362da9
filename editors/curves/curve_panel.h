#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QStackedWidget>

namespace sandtable::editors {

/// The desk's curve as a plot, as a table, and as its answer to a step.
class CurvePanel : public QStackedWidget {
    Q_OBJECT

public:
    CurvePanel(Workbench& bench, CurveEditorState& editor);
};

} // namespace sandtable::editors
