#pragma once

#include "editors/common/workbench.h"
#include "model/playback/seed_sweep.h"

#include <QWidget>
#include <thread>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace sandtable::editors {

class OutcomesPlot;

/// Fights the battle with many seeds in the background, and shows who wins how often, and how often
/// each trigger fires.
class BalancePanel : public QWidget {
    Q_OBJECT

public:
    explicit BalancePanel(Workbench& bench);

private:
    void start();
    void stop();
    void refresh();
    void showTriggers();
    void playSeed(int seed);
    void save();
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString firingText(RecordId order) const;

    Workbench& m_bench;
    QComboBox* m_seeds;
    QAction* m_start;
    QAction* m_stop;
    QAction* m_save;
    QLabel* m_summary;
    OutcomesPlot* m_plot;
    QTreeWidget* m_triggers;

    BattlePtr m_battle; ///< The battle that produced the outcomes, apart from its seed.
    int m_lastSeed = 0;
    std::vector<Outcome> m_outcomes;
    std::jthread m_worker;
};

} // namespace sandtable::editors
