#pragma once

#include "editors/common/workbench.h"
#include "editors/properties/field_editor.h"

class QLabel;
class QToolButton;

namespace sandtable::editors {

/// A form row for one field of the selected records: its label, its editor and its reset button.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    FieldRow(Workbench& bench, const Field& field, int labelWidth);

    /// Shows the records' value, or hides the row if the field applies to none of them.
    void showRecords(const std::vector<const Record*>& records);

    [[nodiscard]] const Field& field() const { return m_field; }

    /// Whether any of the records sets the field itself.
    [[nodiscard]] bool isSet() const { return m_isSet; }

private:
    QLabel* makeFieldLabel();
    void enter(const QString& text);
    [[nodiscard]] Edit nudge(int steps) const;
    [[nodiscard]] QString changeName() const;

    Workbench& m_bench;
    const Field& m_field;
    std::vector<RecordId> m_records;
    bool m_isSet = false;
    std::optional<Transaction> m_drag;
    FieldEditor* m_editor;
    QToolButton* m_reset;
    QLabel* m_errorLabel;
};

} // namespace sandtable::editors
