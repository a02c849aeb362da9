#pragma once

#include "editors/common/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace sandtable::editors {

class ValueEdit;

/// The top of the form: the kind of record, its name, its summary and its feature's actions.
class RecordHeader : public QWidget {
    Q_OBJECT

public:
    RecordHeader(Workbench& bench, const RecordType& type);

    void showRecords(const std::vector<const Record*>& records);
    void editName();

private:
    void showProblems();
    void enterName(const QString& name);

    Workbench& m_bench;
    const RecordTools& m_tools;
    RecordId m_record = RecordId::None;
    QToolButton* m_icon; ///< A button, since a label's pixmap would not follow the theme.
    QLabel* m_kind;
    ValueEdit* m_name;
    QComboBox* m_nameList;
    QLabel* m_errorLabel;
    QLabel* m_summary;
    QLabel* m_users;
    QLabel* m_problems;
};

} // namespace sandtable::editors
