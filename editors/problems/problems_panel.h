#pragma once

#include "editors/common/workbench.h"

#include <QStackedWidget>

class QTreeWidget;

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
    void goTo(const Diagnostic& problem);

    Workbench& m_bench;
    QTreeWidget* m_list;
};

} // namespace sandtable::editors
