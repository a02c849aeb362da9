#include "editors/common/workbench.h"

#include "model/document/edits.h"
#include "model/document/problems.h"

namespace sandtable {

Workbench::Workbench(const FormatRegistry& formatRegistry) : formats(formatRegistry) {
    connect(&document, &Document::changed, this, [this] {
        live.setProject(document.snapshot());
        selection.keepOnlyThoseIn(project());
    });
    connect(&playhead, &Playhead::moved, &live, &LiveBattle::seek);
    connect(&live, &LiveBattle::battleChanged, this, &Workbench::locateProblems);
    connect(&live, &LiveBattle::ranOutOfMemory, this, [this] {
        playhead.setPlaying(false);
        emit announced(tr("There is not enough memory for this battle. Undo, or lower a count."));
    });
    connect(&document, &Document::saved, this, &Workbench::locateProblems);
    live.setProject(document.snapshot());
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
