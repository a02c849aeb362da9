#pragma once

#include "model/core/record_type.h"

#include <QAbstractTableModel>

namespace sandtable::editors {

/// Records as a table: the name, and then a column for each field. It reports what is typed into a
/// cell, and changes nothing itself.
class RecordTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    RecordTableModel(QString label, std::vector<Field> fields, QObject* owner);

    /// Keeps copies of the records, and tells the views only of the rows that differ.
    void setRecords(const std::vector<const Record*>& records);
    [[nodiscard]] const std::vector<RecordPtr>& records() const { return m_records; }

    /// Returns null for the column of names.
    [[nodiscard]] const Field* fieldOf(int column) const {
        return column == 0 ? nullptr : &m_fields[column - 1];
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_records.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_fields.size()) + 1;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    bool headsRowsWithNames = false; ///< Otherwise the rows are numbered.

signals:
    void entered(const QModelIndex& index, const QString& text);

private:
    QString m_label;
    std::vector<Field> m_fields;
    std::vector<RecordPtr> m_records;
};

} // namespace sandtable::editors
