#include "editors/takes/takes_panel.h"

#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/frame_time.h"
#include "model/core/text.h"
#include "model/document/takes.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace sandtable::editors {
namespace {

/// Returns a team's survivors at a time, or at the end. It is a dash if the battle has no such
/// team.
QString survivorsText(const LiveBattle& live, const QString& team, std::optional<double> seconds) {
    const Project& project = *live.battle()->project;
    const std::optional<int> side =
        indexOf(live.battle()->sides, [&](const Side& each) { return each.name == team; });
    const int frame =
        seconds ? std::min(*project.frames, qRound(*seconds * *project.fps)) : *project.frames;
    return !side ? "—"
           : frame < std::ssize(live.history())
               ? QString("%L1").arg(live.history()[frame].survivors[*side])
               : "…";
}

QString winnerText(const LiveBattle& live) {
    const Battle& battle = *live.battle();
    if (const std::optional<int> won = indexOf(
            live.history(), [](const FrameSummary& frame) { return frame.winner.has_value(); })) {
        return Text::tr("%1 at %2")
            .arg(battle.sides[*live.history()[*won].winner].name,
                 timeText(*won / *battle.project->fps));
    }
    return std::ssize(live.history()) > *battle.project->frames ? Text::tr("Undecided") : "…";
}

} // namespace

void goBackTo(Workbench& bench, const Take& take) {
    bench.document.transact(Text::tr("Go Back to Take"),
                            [&](Project& project) { project = withTake(project, take); });
}

TakesPanel::TakesPanel(Workbench& bench, TakeComparison& comparison, QAction* keep)
    : m_bench(bench), m_comparison(comparison), m_takes(makeDropDown()),
      m_ghosts(makeAction(this,
                          {"showGhosts",
                           tr("Ghosts"),
                           "eye",
                           {},
                           tr("Show pale dots where the take's units stand at the playhead")},
                          [] {})),
      m_goBack(makeAction(this,
                          {"goBackToTake",
                           tr("Go Back to It"),
                           "undo",
                           {},
                           tr("Replace the battle with the take. Undo brings it back")},
                          [this] { goBackTo(m_bench, *m_comparison.take()); })),
      m_advice(makeLabel("muted", tr("Press Keep Take before you try something. The take's outcome "
                                     "and positions are then shown beside the changed battle's."))),
      m_outcomes(new QTreeWidget) {
    m_takes->setObjectName("comparedTake");
    m_takes->setAccessibleName(tr("Compare with"));
    m_takes->setMinimumContentsLength(7);
    m_ghosts->setCheckable(true);
    m_ghosts->setChecked(comparison.showsGhosts());
    m_advice->setAlignment(Qt::AlignCenter);
    m_outcomes->setObjectName("takeOutcomes");
    m_outcomes->setRootIsDecorated(false);
    m_outcomes->setSelectionMode(QAbstractItemView::NoSelection);
    m_outcomes->setHeaderLabels({tr("Survivors"), tr("Now, at the playhead"),
                                 tr("Take, at the playhead"), tr("Now, at the end"),
                                 tr("Take, at the end")});
    m_outcomes->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* controls = new QHBoxLayout;
    controls->addWidget(makeActionButton(keep));
    controls->addWidget(new QLabel(m_takes->accessibleName()));
    controls->addWidget(m_takes, 1);
    controls->addWidget(makeActionButton(m_ghosts));
    controls->addWidget(makeActionButton(m_goBack));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 2);
    layout->setSpacing(2);
    layout->addLayout(controls);
    layout->addWidget(m_advice, 1);
    layout->addWidget(m_outcomes, 1);

    connect(m_takes, &QComboBox::activated, this, [this](int index) {
        m_comparison.compareWith(index == 0 ? RecordId::None
                                            : m_bench.project().all<Take>()[index - 1]->id);
    });
    connect(m_ghosts, &QAction::toggled, &comparison, &TakeComparison::showGhosts);
    connect(&bench.document, &Document::changed, this, &TakesPanel::refresh);
    connect(&comparison, &TakeComparison::changed, this, &TakesPanel::refresh);
    connect(&comparison, &TakeComparison::historyGrew, this, &TakesPanel::showOutcomes);
    connect(&bench.live, &LiveBattle::historyGrew, this, &TakesPanel::showOutcomes);
}

void TakesPanel::refresh() {
    const Take* take = m_comparison.take();
    QStringList names{tr("Nothing")};
    std::ranges::transform(m_bench.project().all<Take>(), std::back_inserter(names), &Record::name);
    setItems(*m_takes, names, take ? take->name : names.front());
    m_ghosts->setEnabled(take != nullptr);
    m_goBack->setEnabled(take != nullptr);
    m_advice->setVisible(!take);
    m_outcomes->setVisible(take != nullptr);
    showOutcomes();
}

void TakesPanel::showOutcomes() {
    m_outcomes->clear();
    const LiveBattle* kept = m_comparison.live();
    const LiveBattle& present = m_bench.live;
    if (!kept || !present.battle()) {
        return;
    }
    const double now = m_bench.playhead.frame() / *m_bench.project().fps;
    QStringList teams;
    for (const LiveBattle* live : {&present, kept}) {
        for (const Side& side : live->battle()->sides) {
            if (!teams.contains(side.name)) {
                teams << side.name;
                auto* row = new QTreeWidgetItem(m_outcomes,
                                                {side.name, survivorsText(present, side.name, now),
                                                 survivorsText(*kept, side.name, now),
                                                 survivorsText(present, side.name, {}),
                                                 survivorsText(*kept, side.name, {})});
                row->setIcon(0, themedIcon("team", side.color));
            }
        }
    }
    m_outcomes->addTopLevelItem(
        new QTreeWidgetItem({tr("Winner"), {}, {}, winnerText(present), winnerText(*kept)}));
    const Diagnostics& problems = kept->battle()->problems;
    if (const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
        error != problems.end()) {
        auto* row = new QTreeWidgetItem(m_outcomes,
                                        {tr("The take has an error: %1").arg(messageText(*error))});
        row->setIcon(0, severityIcon(Severity::Error));
        row->setFirstColumnSpanned(true);
    }
}

} // namespace sandtable::editors
