#include "editors/problems/problems_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/problems/problems_panel.h"
#include "model/core/text.h"

#include <QDockWidget>

namespace sandtable::editors {
namespace {

void showCountInTitle(Workbench& bench, QDockWidget& dock) {
    QObject::connect(&bench, &Workbench::problemsChanged, &dock, [&bench, &dock] {
        const std::size_t count = bench.problems().size();
        dock.setWindowTitle(count == 0 ? Text::tr("Problems")
                                       : Text::tr("Problems (%1)").arg(count));
    });
}

} // namespace

void registerProblemsFeature(FeatureRegistry& registry) {
    Workbench& bench = registry.bench;
    registry.addDock({
        .id = "problemsDock",
        .title = Text::tr("Problems"),
        .area = Qt::BottomDockWidgetArea,
        .order = 1000,
        .makeContents = [&bench] { return new ProblemsPanel(bench); },
        .connectDock = [&bench](QDockWidget& dock) { showCountInTitle(bench, dock); },
    });
}

} // namespace sandtable::editors
