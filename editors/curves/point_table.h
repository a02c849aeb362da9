#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QTableWidget>

namespace sandtable::editors {

/// A table of the current curve's points, for typing exact values. Its last row adds a point.
class PointTable : public QTableWidget {
    Q_OBJECT

public:
    PointTable(Workbench& bench, CurveEditorState& editor);

private:
    void refresh();
    void enter(int row, int column, const QString& text);
    void selectPoints();

    Workbench& m_bench;
    CurveEditorState& m_editor;
};

} // namespace sandtable::editors
