#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QStackedWidget>

namespace sandtable::editors {

/// The Curve dock: the current curve's plot, its table of points, and its step response.
class CurvePanel : public QStackedWidget {
    Q_OBJECT

public:
    CurvePanel(Workbench& bench, CurveEditorState& editor);
};

} // namespace sandtable::editors
