#pragma once

#include "editors/outliner/outline.h"

#include <QAbstractItemModel>
#include <span>
#include <unordered_map>

namespace sandtable::editors {

struct OutlineRow {
    OutlineEntry entry{};
    const OutlineRow* parent = nullptr; ///< Null for the invisible root.
    int place = 0;                      ///< The row's number among its parent's children.
    std::vector<std::unique_ptr<OutlineRow>> children{};

    /// Returns the records that the row stands for: its own, or else those that it lists.
    [[nodiscard]] std::vector<RecordId> records() const;
};

/// Presents an outline to a tree view. A row's texts and icons are made only when it is drawn.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role {
        DetailRole = Qt::UserRole, ///< A word to show beside the name.
        ProblemIconRole
    };

    OutlineModel(Workbench& bench, QObject* owner);

    /// Inserts and removes the rows that edits have changed since the last call, and does not look
    /// under a record that they have left alone. Another filter, or changes in many places, reset
    /// the model instead. Returns whether any row has come or gone.
    bool follow(const OutlineFilter& filter);

    /// Marks the records that have problems, and those that hold them.
    void followProblems();

    [[nodiscard]] const OutlineRow& rowOf(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const OutlineRow& row) const;
    /// Returns null if the record is not listed.
    [[nodiscard]] const OutlineRow* rowOfRecord(RecordId id) const;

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

signals:
    /// A row that was listed already now has one under it that passes the filter.
    void cameAboveMatch(const QModelIndex& index);

private:
    /// A view revises all its open and selected rows for each run that it is told of.
    static constexpr int mostRunsWithoutReset = 16;

    [[nodiscard]] bool isResetting() const { return m_runs > mostRunsWithoutReset; }
    /// Counts a run of rows that is about to come or go. Returns false if a reset covers it.
    bool beginRun();
    void followChildren(OutlineRow& parent, std::vector<OutlineEntry> wanted,
                        const Outline& outline);
    void removeChildren(OutlineRow& parent, int first, int count);
    void insertChildren(OutlineRow& parent, int first, std::span<OutlineEntry> entries,
                        const Outline& outline);
    std::unique_ptr<OutlineRow> makeRow(OutlineEntry entry, const OutlineRow& parent,
                                        const Outline& outline);
    void forgetRecordsOf(const OutlineRow& row);
    [[nodiscard]] QVariant recordData(const Record& record, int role) const;
    [[nodiscard]] const Diagnostic* problemOf(const OutlineRow& row) const;

    Workbench& m_bench;
    ProjectPtr m_outlined; ///< The project that the rows' entries point into.
    OutlineFilter m_filter;
    OutlineRow m_root;
    int m_runs = 0; ///< The runs of rows that have come or gone in the present `follow`.
    std::unordered_map<RecordId, const OutlineRow*> m_rowOfRecord;
    /// By row, the index of the first problem at or under it.
    std::unordered_map<const OutlineRow*, std::size_t> m_firstProblems;
};

} // namespace sandtable::editors
