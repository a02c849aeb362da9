#include "editors/takes/takes_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/takes/takes_panel.h"
#include "model/core/text.h"
#include "model/document/takes.h"

namespace sandtable::editors {
namespace {

void keepTake(Workbench& bench, TakeComparison& comparison) {
    Take take = takeOf(bench.project());
    take.name = Text::tr("Take %1").arg(bench.project().all<Take>().size() + 1);
    bench.add(take);
    comparison.compareWith(take.id);
    emit bench.fieldWanted({});
}

} // namespace

void registerTakesFeature(FeatureRegistry& registry) {
    Workbench& bench = registry.bench;
    auto& comparison = registry.addState<TakeComparison>();
    QAction* keep = makeAction(
        &comparison,
        {"keepTake",
         Text::tr("Keep Take"),
         "take",
         {},
         Text::tr("Keep the battle as it is under a name, to compare with or go back to")},
        [&bench, &comparison] { keepTake(bench, comparison); });
    registry.addActions(ActionPlace::AddMenu, {keep});
    bench.toolsFor(Take::recordType()).actions = {
        makeAction(
            &comparison,
            {"compareTake",
             Text::tr("Compare"),
             "eye",
             {},
             Text::tr("Show it beside the battle, in the view and in the Takes dock")},
            [&bench, &comparison] { comparison.compareWith(bench.selected<Take>().at(0)->id); }),
        makeAction(&comparison, {"restoreTake", Text::tr("Go Back to It"), "undo"},
                   [&bench] { goBackTo(bench, *bench.selected<Take>().at(0)); })};
    registry.addDock({
        .id = "takesDock",
        .title = Text::tr("Takes"),
        .area = Qt::BottomDockWidgetArea,
        .order = 270,
        .workspaces = {"battle"},
        .makeContents = [&bench, &comparison,
                         keep] { return new TakesPanel(bench, comparison, keep); },
    });
}

} // namespace sandtable::editors
