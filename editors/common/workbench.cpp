#include "editors/common/workbench.h"

#include "model/document/edits.h"
#include "model/document/problems.h"

namespace sandtable {

Workbench::Workbench(const FormatRegistry& formatRegistry) : formats(formatRegistry) {
    const auto followDocument = [this] {
        live.setProject(document.snapshot());
        playhead.setSpan(*project().frames, *project().fps);
        selection.keepOnlyThoseIn(project());
    };
    connect(&document, &Document::changed, this, followDocument);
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
    connect(&live, &LiveBattle::ranOutOfMemory, this, [this] {
        playhead.setPlaying(false);
        emit announced(tr("There is not enough memory for this battle. Undo, or lower a count."));
    });
    connect(&document, &Document::saved, this, &Workbench::locateProblems);
    followDocument();
}

AssemblyPtr Workbench::assemblyOf(const ModelRecord* record) const {
    const BattlePtr& battle = live.battle();
    return record && battle && battle->models.contains(record->id) ? battle->models.at(record->id)
                                                                   : nullptr;
}

void Workbench::add(const Record& record, RecordId parent) {
    document.transact(tr("Add %1").arg(record.type().label),
                      [&](Project& edited) { addRecord(edited, record, parent); });
    selection.select({record.id});
}

void Workbench::follow(QObject* context, const std::function<void()>& update) {
    connect(&selection, &Selection::changed, context, update);
    connect(&document, &Document::changed, context, update);
    connect(&live, &LiveBattle::battleChanged, context, update);
    update();
}

void Workbench::locateProblems() {
    const BattlePtr& battle = live.battle();
    Diagnostics problems =
        battle ? located(battle->problems, *battle->project, document.source()) : Diagnostics();
    if (problems != m_problems) {
        m_problems = std::move(problems);
        emit problemsChanged();
    }
}

} // namespace sandtable
