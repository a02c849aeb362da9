#include "editors/models/unit_making.h"

#include "editors/common/widgets/widgets.h"
#include "editors/models/model_choice.h"
#include "editors/models/preset_dialog.h"
#include "editors/preview/preview.h"
#include "model/chains/chain_set.h"
#include "model/curves/curve_set.h"
#include "model/document/unit_edits.h"

#include <QAction>

namespace sandtable::editors {

namespace {

/// Returns the model of the record in focus, or else the one that the Unit workspace shows.
const ModelRecord* shownModel(const Workbench& bench, const Preview& preview) {
    if (const auto sets = bench.inFocus<CurveSet>(); !sets.empty()) {
        return sets.front()->model->in(bench.project());
    }
    if (const auto sets = bench.inFocus<ChainSet>(); !sets.empty()) {
        return sets.front()->model->in(bench.project());
    }
    return selectedModel(bench) ? selectedModel(bench) : preview.modelRecord();
}

/// Asks how a unit of the model fights, and adds and selects that unit. The model must be loaded.
void askToMakeUnit(Workbench& bench, QWidget* window, const ModelRecord& record) {
    const AssemblyPtr assembly = bench.assemblyOf(&record);
    const auto project = bench.document.snapshot();
    const std::vector<const Record*> focus = bench.inFocus<Record>(); // The project comes first.
    const UnitSource source{*findRecord<ModelRecord>(*project, record.id), *assembly, *project,
                            [&](const ModelRecord& other) { return bench.assemblyOf(&other); },
                            focus.size() > 1 ? focus[1]->id : RecordId::None};
    if (const std::optional<UnitPreset> preset =
            askForPreset(window, Text::tr("Make Unit"), likeliestPreset(source))) {
        const NewUnit made = makeUnit(source, *preset);
        bench.document.transact(Text::tr("Make Unit"),
                                [&](Project& edited) { addUnit(edited, made); });
        bench.selection.select({made.unit.id});
        emit bench.workspaceWanted("unit");
    }
}

} // namespace

QAction* installMakeUnit(Workbench& bench, const Preview& preview, QWidget* window) {
    QAction* action = makeAction(
        &bench,
        {"makeUnit",
         Text::tr("Make Unit"),
         "unit",
         {},
         Text::tr("Make a kind of soldier that wears this model, with its clips guessed")},
        [&bench, &preview, window] { askToMakeUnit(bench, window, *shownModel(bench, preview)); });
    const auto enable = [&bench, &preview, action] {
        const AssemblyPtr assembly = bench.assemblyOf(shownModel(bench, preview));
        action->setEnabled(assembly && assembly->model && !assembly->model->meshes.empty());
    };
    bench.follow(&preview, enable);
    QObject::connect(&preview, &Preview::changed, action, enable);
    for (const RecordType* type :
         {&ModelRecord::recordType(), &CurveSet::recordType(), &ChainSet::recordType()}) {
        bench.toolsFor(*type).actions << action;
    }
    return action;
}

} // namespace sandtable::editors
