#pragma once

#include "editors/common/widgets/row_model.h"
#include "editors/curves/curve_editor_state.h"

#include <QTableView>

namespace sandtable::editors {

/// A table of the current curve's points, for typing exact values. Its last row adds a point.
class PointTable : public QTableView {
    Q_OBJECT

public:
    PointTable(Workbench& bench, CurveEditorState& editor);

protected:
    /// Leaves what is being typed alone, which a table would otherwise replace by the cell's value.
    void dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/,
                     const QList<int>& /*roles*/) override {
        viewport()->update();
    }

private:
    void refresh();
    [[nodiscard]] QVariant cell(int row, int column, int role) const;
    void enter(int row, int column, const QString& text);
    void selectPoints();

    Workbench& m_bench;
    CurveEditorState& m_editor;
    RowModel* m_rows;
    std::vector<RecordPtr> m_points;
    bool m_isRefreshing = false;
};

} // namespace sandtable::editors
