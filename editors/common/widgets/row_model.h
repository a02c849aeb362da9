#pragma once

#include <QAbstractItemModel>
#include <QStringList>
#include <functional>
#include <vector>

namespace sandtable::editors {

/// Numbered rows, as a list or a tree, whose cells are made only when a view asks for them.
class RowModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Where the cells come from.
    struct Cells {
        std::function<QVariant(int row, int column, int role)> value;

        /// Takes a typed value or a check state. If it is empty, the cells cannot be changed.
        std::function<void(int row, int column, const QVariant& value)> change{};
        QStringList headings{QString(), QString()}; ///< One for each column.
    };

    static constexpr int noParent = -1;

    RowModel(Cells cells, QObject* owner);

    /// Shows a list of that many rows, any of which may have changed.
    void setRowCount(int count);

    /// Shows a tree, given each row's parent, which comes before it. Any row may have changed.
    /// Returns whether the tree has another shape, which makes a view forget its state.
    bool setParents(std::vector<int> parents);

    [[nodiscard]] static int rowOf(const QModelIndex& index) {
        return index.isValid() ? static_cast<int>(index.internalId()) : noParent;
    }
    [[nodiscard]] QModelIndex indexOfRow(int row, int column = 0) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_cells.headings.size());
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void announceCells();

    Cells m_cells;
    int m_topRows = 0;

    // These are empty for a list.
    std::vector<int> m_parents;
    std::vector<int> m_places;                ///< By row, its number among its parent's children.
    std::vector<std::vector<int>> m_children; ///< By parent plus one.
};

} // namespace sandtable::editors
