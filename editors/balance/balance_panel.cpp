#include "editors/balance/balance_panel.h"

#include "editors/balance/outcomes_plot.h"
#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/record_actions.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/frame_time.h"
#include "model/placement/order.h"
#include "model/placement/trigger.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace sandtable::editors {
namespace {

bool differOnlyInSeed(Project one, const Project& other) {
    one.seed = other.seed;
    return sameContent(one, other);
}

} // namespace

BalancePanel::BalancePanel(Workbench& bench)
    : m_bench(bench), m_seeds(makeDropDown()),
      m_start(makeAction(this,
                         {"runSeeds",
                          tr("Run"),
                          "play",
                          {},
                          tr("Fight the battle with each seed, in the background")},
                         [this] { start(); })),
      m_stop(makeAction(this, {"stopSeeds", tr("Stop"), "pause"}, [this] { stop(); })),
      m_save(makeAction(this, {"saveSeeds", tr("Save as CSV…"), "save"}, [this] { save(); })),
      m_summary(new QLabel), m_plot(new OutcomesPlot), m_triggers(makeList("triggerRates")) {
    for (const int count : {10, 20, 50, 100, 500}) {
        m_seeds->addItem(tr("%1 seeds").arg(count), count);
    }
    m_seeds->setMinimumContentsLength(8);
    m_seeds->setCurrentIndex(1);
    m_seeds->setAccessibleName(tr("Seeds"));
    m_summary->setObjectName("winRates");
    m_summary->setTextFormat(Qt::RichText);
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(8, 0, 20, 0);
    controls->addWidget(makeActionButton(m_start));
    controls->addWidget(m_seeds);
    controls->addWidget(makeButton(m_stop));
    controls->addWidget(makeButton(m_save));
    controls->addWidget(m_summary, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 2);
    layout->setSpacing(2);
    layout->addLayout(controls);
    auto* results = new QHBoxLayout;
    results->addWidget(m_plot, 1);
    results->addWidget(m_triggers, 1);
    layout->addLayout(results, 1);

    connect(m_plot, &OutcomesPlot::chosen, this, &BalancePanel::playSeed);
    connect(&bench.document, &Document::wasReset, this, [this] {
        m_outcomes.clear();
        m_battle.reset();
        stop();
    });
    bench.follow(this, [this] { refresh(); });
}

void BalancePanel::start() {
    // The copy's address distinguishes this run's results from those of earlier runs.
    m_battle = std::make_shared<const Battle>(*m_bench.live.battle());
    m_lastSeed = m_seeds->currentData().toInt();
    m_outcomes.clear();
    m_worker =
        std::jthread([this, battle = m_battle, last = m_lastSeed](const std::stop_token& token) {
            for (int seed = 1; seed <= last && !token.stop_requested(); ++seed) {
                const auto outcome = fightWithSeed(*battle->project, seed, m_bench.assets,
                                                   [&] { return !token.stop_requested(); });
                QMetaObject::invokeMethod(this, [this, battle, outcome] {
                    if (outcome && battle == m_battle) {
                        m_outcomes.push_back(*outcome);
                        refresh();
                    }
                });
            }
        });
    refresh();
}

void BalancePanel::stop() {
    m_worker = {};
    refresh();
}

void BalancePanel::refresh() {
    const bool isRunning = m_worker.joinable() && std::ssize(m_outcomes) < m_lastSeed;
    m_start->setEnabled(!isRunning && m_bench.live.battle() &&
                        m_bench.live.battle()->unitCount() > 0);
    m_stop->setEnabled(isRunning);
    m_save->setEnabled(!m_outcomes.empty());
    m_summary->setText(summary());
    m_plot->showOutcomes(m_battle ? m_battle->sides : std::vector<Side>(), m_outcomes,
                         std::max(1, m_lastSeed), *m_bench.project().seed);
    showTriggers();
}

void BalancePanel::showTriggers() {
    m_triggers->clear();
    for (ArmyNumber army = 0; !m_outcomes.empty() && army < std::ssize(m_battle->armies); ++army) {
        const Project& project = *m_battle->project;
        const Record& placement = *findRecord(project, m_battle->armies[army].placement);
        for (const Order* order : placement.all<Order>()) {
            if (order->hasTrigger()) {
                auto* row = new QTreeWidgetItem(m_triggers);
                setRow(*row, tr("%1: %2").arg(placement.name, displayName(*order)),
                       firingText(order->id));
                row->setToolTip(0, plainTip(textWithTrigger(*order)));
            }
        }
    }
    m_triggers->setVisible(m_triggers->topLevelItemCount() > 0);
}

QString BalancePanel::firingText(RecordId order) const {
    std::vector<int> frames;
    for (const Outcome& outcome : m_outcomes) {
        if (const auto fired = outcome.firedTriggers.find(order);
            fired != outcome.firedTriggers.end()) {
            frames.push_back(fired->second);
        }
    }
    if (frames.empty()) {
        return tr("never fires");
    }
    std::ranges::sort(frames);
    const int median = frames[frames.size() / 2];
    return tr("fires in %1%, at about %2")
        .arg(QString::number(100 * frames.size() / m_outcomes.size()),
             timeText(median / *m_battle->project->fps));
}

QString BalancePanel::summary() const {
    if (m_outcomes.empty()) {
        return m_stop->isEnabled() ? tr("Fighting…") : tr("Press Run to see who wins how often.");
    }
    const auto percentWonBy = [this](std::optional<SideNumber> side) {
        return qRound(100.0 *
                      static_cast<double>(std::ranges::count(m_outcomes, side, &Outcome::winner)) /
                      static_cast<double>(m_outcomes.size()));
    };
    QStringList parts{differOnlyInSeed(*m_battle->project, m_bench.project())
                          ? tr("Wins in %1:").arg(m_outcomes.size())
                          : tr("Before your last changes:")};
    for (SideNumber side = 0; side < std::ssize(m_battle->sides); ++side) {
        parts << legendEntry(m_battle->sides[side].color, m_battle->sides[side].name,
                             tr("%1%").arg(percentWonBy(side)));
    }
    // A battle that ends with routed men still alive has no winner, but it has a leader.
    std::vector<int> leads(m_battle->sides.size());
    for (const Outcome& outcome : m_outcomes) {
        const auto most = std::ranges::max_element(outcome.survivors);
        if (!outcome.winner && most != outcome.survivors.end() && *most > 0) {
            ++leads[most - outcome.survivors.begin()];
        }
    }
    parts << tr("undecided <b>%1%</b>").arg(percentWonBy(std::nullopt));
    if (const auto most = std::ranges::max_element(leads); most != leads.end() && *most > 0) {
        parts << tr("(%1 has the most left in %2)")
                     .arg(m_battle->sides[most - leads.begin()].name.toHtmlEscaped(),
                          QString::number(*most));
    }
    return parts.join("&nbsp;&nbsp;&nbsp;");
}

void BalancePanel::playSeed(int seed) {
    if (seed >= 1 && seed <= std::ssize(m_outcomes)) {
        m_bench.document.transact(tr("Change Seed"), [seed](Project& project) {
            assign(project, *project.type().field("seed"), static_cast<double>(seed));
        });
        m_bench.playhead.seek(0);
        m_bench.playhead.setPlaying(true);
    }
}

void BalancePanel::save() {
    const QString path =
        askWhereToSave(window(), tr("Save as CSV"), tr("Tables (*.csv)"), tr("balance"));
    if (path.isEmpty()) {
        return;
    }
    QString table = outcomeHeader(m_battle->sides) + '\n';
    for (const Outcome& outcome : m_outcomes) {
        table += outcomeRow(m_battle->sides, outcome) + '\n';
    }
    if (const Status written =
            writeFile(path, table.toUtf8(), m_battle->filesNeeded(m_bench.document.path()));
        !written) {
        showFailure(window(), tr("The table could not be saved."), written.error());
    }
}

} // namespace sandtable::editors
