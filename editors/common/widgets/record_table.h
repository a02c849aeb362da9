#pragma once

#include "editors/common/widgets/record_table_model.h"
#include "model/core/record_type.h"

#include <QTableView>

namespace sandtable::editors {

/// Records of one type, a row each, with a column for the name and for each field.
class RecordTable : public QTableView {
    Q_OBJECT

public:
    /// Returns the completions for a cell of that field. The field is null for the name column.
    using Suggest = std::function<QStringList(const Field* field)>;

    /// A change that the user has made in a cell, for the table's owner to apply.
    struct Edit {
        const Record* record;
        const Field* field;
        std::optional<FieldValue> value; ///< Valid for the field. None unsets it.
    };

    RecordTable(const RecordType& type, const Suggest& suggestions)
        : RecordTable(type.label, type.fields, suggestions) {}

    /// `label` heads the names. The column of a field that has no `set` is read-only.
    RecordTable(const QString& label, std::vector<Field> fields, const Suggest& suggestions);

    /// Shows the names as the rows' headings, which stay in view, and not in a column.
    void headRowsWithNames();

    void showRecords(const std::vector<const Record*>& records,
                     const std::vector<RecordId>& selected);
    [[nodiscard]] std::vector<RecordId> selectedRecords() const;

signals:
    void renamed(const sandtable::Record* record, const QString& name);
    void edited(const sandtable::editors::RecordTable::Edit& edit);
    void refused(const QString& message);
    void selectedByUser();

private:
    void enter(const QModelIndex& index, const QString& text);

    RecordTableModel* m_model;
};

} // namespace sandtable::editors
