#include "editors/properties/properties_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/properties/properties_panel.h"
#include "model/core/text.h"

#include <QDockWidget>

namespace sandtable::editors {
namespace {

void raiseWhenFieldWanted(Workbench& bench, QDockWidget& dock) {
    QObject::connect(&bench, &Workbench::fieldWanted, &dock, [&dock] {
        dock.show();
        dock.raise();
    });
}

} // namespace

void registerPropertiesFeature(FeatureRegistry& registry) {
    Workbench& bench = registry.bench;
    registry.addDock({
        .id = "propertiesDock",
        .title = Text::tr("Properties"),
        .area = Qt::RightDockWidgetArea,
        .order = 110,
        .width = 300,
        .makeContents = [&bench] { return new PropertiesPanel(bench); },
        .connectDock = [&bench](QDockWidget& dock) { raiseWhenFieldWanted(bench, dock); },
    });
}

} // namespace sandtable::editors
