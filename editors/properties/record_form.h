#pragma once

#include "editors/common/workbench.h"

#include <QWidget>

class QToolButton;

namespace sandtable::editors {

class FieldRow;
class RecordHeader;

/// The form for one type of record, generated from its field table.
class RecordForm : public QWidget {
    Q_OBJECT

public:
    RecordForm(Workbench& bench, const RecordType& type);

    /// Shows the records. There must be at least one, and all must be of the form's type.
    void showRecords(const std::vector<const Record*>& records);

    /// Opens the field's group and gives the field the keyboard focus. An empty key means the name.
    /// Returns the widget to bring into view, or null for an unknown key.
    QWidget* focusField(const QString& key);

private:
    /// A collapsible section of the form.
    struct Group {
        QString title;
        QToolButton* heading;
        QWidget* body;
        std::vector<FieldRow*> rows{};
    };

    Group& groupFor(const Field& field, const RecordType& type);

    Workbench& m_bench;
    RecordIds m_records;
    RecordHeader* m_header;
    QToolButton* m_gameSettings;
    std::vector<Group> m_groups;
};

} // namespace sandtable::editors
