#include "editors/common/workbench.h"

#include "editors/common/widgets/widgets.h"
#include "model/curves/curve_set.h"
#include "model/document/edits.h"
#include "model/document/game_records.h"
#include "model/document/problems.h"
#include "model/placement/army_key.h"

#include <QAction>

namespace sandtable::editors {

Workbench::Workbench(const FormatRegistry& formatRegistry)
    : formats(formatRegistry),
      gameSettings(makeAction(this,
                              {"gameSettings",
                               tr("Game &Settings"),
                               "install",
                               {},
                               tr("Show the fields and buttons that prepare a record for a game")},
                              [] {})) {
    gameSettings->setCheckable(true);
    m_checker.setMaxThreadCount(1);
    const auto followDocument = [this] {
        live.setProject(document.snapshot(),
                        document.isInTransaction() ? document.committed() : nullptr);
        playhead.setSpan(*project().frames, *project().fps);
        selection.keepOnlyThoseIn(project());
    };
    connect(&document, &Document::changed, this, followDocument);
    connect(&selection, &Selection::changed, this,
            [this] { inspected.follow(selection, project()); });
    connect(&document, &Document::wasReset, this, [this] {
        playhead.setPlaying(false);
        playhead.seek(0);
    });
    connect(&live, &LiveBattle::battleChanged, this,
            [this] { m_watch.watch(live.battle()->files); });
    connect(&m_watch, &FileWatch::changed, this, [this] {
        live.reload();
        emit announced(tr("A file changed on disk, and has been read again."));
    });
    connect(&playhead, &Playhead::moved, &live, &LiveBattle::seek);
    connect(&live, &LiveBattle::battleChanged, this, &Workbench::startGameChecks);
    connect(&live, &LiveBattle::finished, this, [this](const Diagnostics& findings) {
        m_findings = findings;
        locateProblems();
    });
    connect(&live, &LiveBattle::ranOutOfMemory, this, [this] {
        playhead.setPlaying(false);
        emit announced(tr("There is not enough memory for this battle. Undo, or lower a count."));
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        if (live.battle() && live.battle()->project == document.snapshot()) {
            startGameChecks(); // A drag has ended.
        }
    });
    connect(&document, &Document::saved, this, &Workbench::startGameChecks);
    followDocument();
}

Workbench::~Workbench() {
    // The stack signals as it is destroyed.
    disconnect(&document.history(), nullptr, this, nullptr);
}

AssemblyPtr Workbench::assemblyOf(const ModelRecord* record) const {
    const BattlePtr& battle = live.battle();
    return record && battle && battle->models.contains(record->id) ? battle->models.at(record->id)
                                                                   : nullptr;
}

std::optional<SoldierId> Workbench::soldierId() const {
    if (inspected.soldier && findRecord(project(), inspected.soldier->placement) &&
        (!inFocus<ChainSet>().empty() || !inFocus<CurveSet>().empty())) {
        return inspected.soldier; // The soldier's chains or curves are being edited.
    }
    const std::vector<const ArmyKey*> keys = selected<ArmyKey>();
    return keys.size() == 1 && keys.front()->soldierIndex()
               ? SoldierId{parentOf(project(), keys.front()->id)->id, *keys.front()->soldier}
               : selection.soldier();
}

UnitNumber Workbench::soldier() const {
    const std::optional<SoldierId> id = soldierId();
    return id && live.battleFrame().battle ? id->numberIn(*live.battleFrame().battle) : noUnit;
}

void Workbench::add(const Record& record, RecordId parent) {
    document.transact(tr("Add %1").arg(record.type().label),
                      [&](Project& edited) { addRecord(edited, record, parent); });
    selection.select({record.id});
}

const Record* Workbench::firstWithWorkspace(const std::vector<RecordPtr>& records) {
    for (const RecordType* type : Project::recordType().childTypes) {
        const auto found = std::ranges::find_if(
            records, [type](const RecordPtr& each) { return &each->type() == type; });
        if (found != records.end() && !toolsFor(*type).workspace.isEmpty()) {
            return found->get();
        }
    }
    return nullptr;
}

void Workbench::follow(const QObject* context, const std::function<void()>& update) {
    connect(&selection, &Selection::changed, context, update);
    connect(&document, &Document::changed, context, update);
    connect(&live, &LiveBattle::battleChanged, context, update);
    connect(gameSettings, &QAction::toggled, context, update);
    update();
}

bool Workbench::showsGameSettings() const {
    return gameSettings->isChecked() ||
           std::ranges::any_of(inFocus<Record>(), [this](const Record* record) {
               return parentOf(project(), record->id) == &project() && belongsToGame(*record);
           });
}

void Workbench::showOnlyForGames(const QList<QAction*>& actions) {
    follow(actions.front(), [this, actions] {
        const bool isShown = showsGameSettings();
        for (QAction* action : actions) {
            action->setVisible(isShown);
        }
    });
}

void Workbench::startGameChecks() {
    locateProblems();
    if (!live.battle() || document.isInTransaction()) {
        return;
    }
    ++m_checksUnderWay;
    m_checker.start([this, battle = live.battle(), number = ++m_newestCheck] {
        const Diagnostics found =
            number == m_newestCheck ? formats.gameProblemsOf(*battle) : Diagnostics();
        QMetaObject::invokeMethod(this, [this, found, number] {
            --m_checksUnderWay;
            if (number == m_newestCheck && std::exchange(m_gameProblems, found) != found) {
                locateProblems();
            }
        });
    });
}

void Workbench::locateProblems() {
    const BattlePtr& battle = live.battle();
    if (!battle) {
        return;
    }
    Diagnostics problems = battle->problems;
    std::ranges::copy_if(
        m_gameProblems, std::back_inserter(problems), [&](const Diagnostic& problem) {
            return problem.record == RecordId::None || findRecord(*battle->project, problem.record);
        });
    // Findings stay until the edited battle has run, or they would blink with every edit.
    std::ranges::copy_if(m_findings, std::back_inserter(problems), [&](const Diagnostic& finding) {
        return battle->armyOf(finding.record).has_value();
    });
    problems =
        located(formats.traced(problems, *battle->project), *battle->project, document.source());
    if (problems != m_problems) {
        m_problems = std::move(problems);
        emit problemsChanged();
    }
}

} // namespace sandtable::editors
