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
    /// `records` are those that the form shows, and must outlive the row.
    FieldRow(Workbench& bench, const Field& field, const RecordIds& records, int labelWidth);

    /// Shows the records' value, or hides the row if the field applies to none of them, or is
    /// a game's and `withGames` is false. Returns whether the field applies.
    bool showRecords(const std::vector<const Record*>& records, bool withGames);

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
    const RecordIds& m_records;

    bool m_isSet = false;
    std::optional<Transaction> m_drag;
    FieldEditor* m_editor;
    QToolButton* m_reset;
    QLabel* m_errorLabel;
};

} // namespace sandtable::editors
