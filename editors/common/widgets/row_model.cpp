#include "editors/common/widgets/row_model.h"

namespace sandtable::editors {

RowModel::RowModel(Cells cells, QObject* owner)
    : QAbstractItemModel(owner), m_cells(std::move(cells)) {}

void RowModel::setRowCount(int count) {
    if (!m_parents.empty()) {
        setParents({});
    }
    if (count > m_topRows) {
        beginInsertRows({}, m_topRows, count - 1);
        m_topRows = count;
        endInsertRows();
    } else if (count < m_topRows) {
        beginRemoveRows({}, count, m_topRows - 1);
        m_topRows = count;
        endRemoveRows();
    }
    announceCells();
}

bool RowModel::setParents(std::vector<int> parents) {
    if (parents == m_parents && !parents.empty()) {
        announceCells();
        return false;
    }
    beginResetModel();
    m_parents = std::move(parents);
    m_places.clear();
    m_children.assign(m_parents.size() + 1, {});
    for (int row = 0; row < std::ssize(m_parents); ++row) {
        std::vector<int>& siblings = m_children[m_parents[row] + 1];
        m_places.push_back(static_cast<int>(siblings.size()));
        siblings.push_back(row);
    }
    m_topRows = static_cast<int>(m_children.front().size());
    endResetModel();
    return true;
}

/// A view repaints all that it shows when told of several cells, so the top rows stand for all.
void RowModel::announceCells() {
    if (m_topRows > 0) {
        emit dataChanged(index(0, 0, {}), index(m_topRows - 1, columnCount({}) - 1, {}));
    }
}

QModelIndex RowModel::indexOfRow(int row, int column) const {
    return row == noParent ? QModelIndex()
                           : createIndex(m_parents.empty() ? row : m_places[row], column,
                                         static_cast<quintptr>(row));
}

QModelIndex RowModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? indexOfRow(m_parents.empty() ? row : m_children[rowOf(parent) + 1][row], column)
               : QModelIndex();
}

QModelIndex RowModel::parent(const QModelIndex& child) const {
    return m_parents.empty() || !child.isValid() ? QModelIndex()
                                                 : indexOfRow(m_parents[rowOf(child)]);
}

int RowModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return m_topRows;
    }
    return m_parents.empty() || parent.column() > 0
               ? 0
               : static_cast<int>(m_children[rowOf(parent) + 1].size());
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? m_cells.headings.value(section)
               : QVariant();
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    return index.isValid() ? m_cells.value(rowOf(index), index.column(), role) : QVariant();
}

bool RowModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (value != data(index, role)) {
        m_cells.change(rowOf(index), index.column(), value);
    }
    return true;
}

/// A cell can be typed into if it has a value to edit, and checked if it has a check state.
Qt::ItemFlags RowModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags own = QAbstractItemModel::flags(index);
    own.setFlag(Qt::ItemIsEditable, m_cells.change && data(index, Qt::EditRole).isValid());
    own.setFlag(Qt::ItemIsUserCheckable,
                m_cells.change && data(index, Qt::CheckStateRole).isValid());
    return own;
}

} // namespace sandtable::editors
