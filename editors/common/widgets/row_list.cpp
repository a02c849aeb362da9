#include "editors/common/widgets/row_list.h"

#include <QScopedValueRollback>

namespace sandtable::editors {

RowList::RowList(const char* id, RowModel::Cells cells)
    : m_rows(new RowModel(std::move(cells), this)) {
    setObjectName(id);
    setModel(m_rows);
    setUniformRowHeights(true);
    setRootIsDecorated(false);
}

void RowList::setRowCount(int count) {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_rows->setRowCount(count);
}

void RowList::setParents(std::vector<int> parents) {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    if (m_rows->setParents(std::move(parents))) {
        expandAll();
    }
}

void RowList::showSelected(const std::vector<int>& rows) {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    QItemSelection ranges;
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = first;
        while (std::next(last) != rows.end() &&
               m_rows->indexOfRow(*std::next(last)) ==
                   m_rows->indexOfRow(*last).siblingAtRow(m_rows->indexOfRow(*last).row() + 1)) {
            ++last;
        }
        ranges.select(m_rows->indexOfRow(*first),
                      m_rows->indexOfRow(*last, m_rows->columnCount({}) - 1));
        first = std::next(last);
    }
    if (!rows.empty() && !selectionModel()->isSelected(m_rows->indexOfRow(rows.back()))) {
        selectionModel()->setCurrentIndex(m_rows->indexOfRow(rows.back()),
                                          QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
}

std::optional<int> RowList::selectedRow() const {
    const QItemSelection ranges = selectionModel()->selection();
    return ranges.isEmpty() ? std::nullopt
                            : std::optional(RowModel::rowOf(ranges.front().topLeft()));
}

void RowList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (!m_isRefreshing) {
        emit picked();
    }
}

} // namespace sandtable::editors
