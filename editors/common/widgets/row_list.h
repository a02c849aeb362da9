#pragma once

#include "editors/common/widgets/row_model.h"

#include <QTreeView>
#include <optional>

namespace sandtable::editors {

/// A view of its own `RowModel`, for rows of which a project can have any number.
class RowList : public QTreeView {
    Q_OBJECT

public:
    RowList(const char* id, RowModel::Cells cells);

    /// These two are as in `RowModel`. A tree of another shape is shown fully open.
    void setRowCount(int count);
    void setParents(std::vector<int> parents);

    /// Selects those rows alone, and scrolls to the last if it was not selected.
    void showSelected(const std::vector<int>& rows);
    [[nodiscard]] std::optional<int> selectedRow() const;

signals:
    /// The user has changed the selection.
    void picked();

protected:
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;

private:
    RowModel* m_rows;
    bool m_isRefreshing = false;
};

} // namespace sandtable::editors
