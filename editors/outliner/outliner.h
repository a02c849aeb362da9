#pragma once

#include "editors/common/record_actions.h"

#include <QWidget>
#include <map>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace sandtable::editors {

/// A tree of every record of the project, grouped by kind, with a filter.
class Outliner : public QWidget {
    Q_OBJECT

public:
    Outliner(Workbench& bench, const RecordActions& actions);

    [[nodiscard]] QSize sizeHint() const override { return {240, 400}; }

    /// Updates the tree. The outliner does not update while it is out of sight, so call this when
    /// it is shown again.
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
    /// The first problem at or under each record. Valid only during a refresh.
    std::map<RecordId, const Diagnostic*> m_firstProblems;
};

} // namespace sandtable::editors
