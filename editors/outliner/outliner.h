#pragma once

#include "editors/common/record_actions.h"

#include <QWidget>
#include <map>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace sandtable::editors {

/// Every record of the project, by kind, with a filter.
class Outliner : public QWidget {
    Q_OBJECT

public:
    Outliner(Workbench& bench, const RecordActions& actions);

    [[nodiscard]] QSize sizeHint() const override { return {240, 400}; }

    /// It does nothing while it is out of sight, so call this when it comes back.
    void refresh();

private:
    void showRecords(QTreeWidgetItem* parent, const std::vector<const Record*>& records);
    void showRecord(QTreeWidgetItem* item, const Record& record);
    void showSelection();
    void takeSelection();
    void showMenu(QPoint position);

    Workbench& m_bench;
    RecordActions m_actions;
    QLineEdit* m_filter;
    QTreeWidget* m_tree;
    bool m_isRefreshing = false;
    std::map<RecordId, const Diagnostic*>
        m_troubles; ///< During a refresh, the first problem at or under each record.
};

} // namespace sandtable::editors
