#pragma once

#include "editors/problems/problems_model.h"

#include <QStackedWidget>

class QTreeView;

namespace sandtable::editors {

/// Lists the project's problems as they arise. A click goes to the record, and a button applies
/// the fix where one is obvious.
class ProblemsPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workbench& bench);

    [[nodiscard]] QSize sizeHint() const override { return {800, 100}; }

private:
    void locate(const QString& missing);
    void refresh();
    /// Gives buttons to the rows in view. A long list would take too long to give them all one.
    void addButtonsInView();
    QWidget* makeRemedyCell(const Diagnostic& problem);
    void goTo(const Diagnostic& problem);

    Workbench& m_bench;
    QTreeView* m_list;
    ProblemsModel* m_model;
};

} // namespace sandtable::editors
