#pragma once

#include "editors/takes/take_comparison.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace sandtable::editors {

/// The Takes dock: which take the battle is compared with, and how the teams fare in each.
class TakesPanel : public QWidget {
    Q_OBJECT

public:
    TakesPanel(Workbench& bench, TakeComparison& comparison, QAction* keep);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    void showOutcomes();

    Workbench& m_bench;
    TakeComparison& m_comparison;
    QComboBox* m_takes;
    QAction* m_ghosts;
    QAction* m_goBack;
    QLabel* m_advice;
    QTreeWidget* m_outcomes;
};

/// Makes the take's battle the project's own, as one undo step.
void goBackTo(Workbench& bench, const Take& take);

} // namespace sandtable::editors
