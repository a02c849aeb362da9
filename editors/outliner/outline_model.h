#pragma once

#include "editors/outliner/outline.h"

#include <QAbstractItemModel>
#include <unordered_map>

namespace sandtable::editors {

/// Presents an outline to a tree view. A row's texts and icons are made only when it is drawn.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role {
        DetailRole = Qt::UserRole, ///< A word to show beside the name.
        ProblemIconRole
    };

    OutlineModel(Workbench& bench, QObject* owner);

    [[nodiscard]] const Outline& outline() const { return m_outline; }
    void setOutline(Outline outline);

    /// Marks the records that have problems, and those that hold them.
    void followProblems();

    [[nodiscard]] static int rowOf(const QModelIndex& index) {
        return static_cast<int>(index.internalId());
    }
    [[nodiscard]] QModelIndex indexOfRow(int row) const;
    [[nodiscard]] std::optional<int> rowOfRecord(RecordId id) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

    // The selected records are dragged onto a folder, or onto their heading to leave one.
    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    [[nodiscard]] QVariant recordData(const Record& record, int role) const;
    [[nodiscard]] QVariant listData(int row, int role) const;
    [[nodiscard]] const Diagnostic* problemOf(int row) const;

    Workbench& m_bench;
    Outline m_outline = Outline(1);
    std::unordered_map<RecordId, int> m_rowOfRecord;
    /// By row, the index of the first problem at or under it.
    std::unordered_map<int, std::size_t> m_firstProblems;
};

} // namespace sandtable::editors
