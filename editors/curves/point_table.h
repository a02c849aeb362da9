#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QTableWidget>

namespace sandtable::editors {

/// The points of the desk's curve in their order, to type exact values into. Its last row adds one.
class PointTable : public QTableWidget {
    Q_OBJECT

public:
    PointTable(Workbench& bench, CurveEditorState& editor);

private:
    void refresh();
    void enter(int row, int column, const QString& text);
    void takeSelection();

    Workbench& m_bench;
    CurveEditorState& m_editor;
};

} // namespace sandtable::editors
