#include "editors/common/workbench.h"

#include "model/curves/curve_set.h"
#include "model/document/edits.h"
#include "model/document/problems.h"
#include "model/placement/army_key.h"

namespace sandtable::editors {

Workbench::Workbench(const FormatRegistry& formatRegistry) : formats(formatRegistry) {
    const auto followDocument = [this] {
        live.setProject(document.snapshot());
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
    connect(&live, &LiveBattle::battleChanged, this, &Workbench::locateProblems);
    connect(&live, &LiveBattle::finished, this, [this](const Diagnostics& findings) {
        m_findings = findings;
        locateProblems();
    });
    connect(&live, &LiveBattle::ranOutOfMemory, this, [this] {
        playhead.setPlaying(false);
        emit announced(tr("There is not enough memory for this battle. Undo, or lower a count."));
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        if (live.battle() && sameContent(*live.battle()->project, project())) {
            locateProblems();
        }
    });
    connect(&document, &Document::saved, this, &Workbench::locateProblems);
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

void Workbench::follow(QObject* context, const std::function<void()>& update) {
    connect(&selection, &Selection::changed, context, update);
    connect(&document, &Document::changed, context, update);
    connect(&live, &LiveBattle::battleChanged, context, update);
    update();
}

void Workbench::locateProblems() {
    const BattlePtr& battle = live.battle();
    if (!battle) {
        return;
    }
    // Reading a game's files again would make a drag stutter, so that waits until it ends.
    if (!document.isInTransaction()) {
        m_gameProblems = formats.gameProblemsOf(*battle);
    }
    Diagnostics problems = battle->problems;
    append(problems, m_gameProblems);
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
