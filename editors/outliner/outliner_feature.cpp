#include "editors/outliner/outliner_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/outliner/folders.h"
#include "editors/outliner/outliner.h"
#include "model/core/text.h"

#include <QDockWidget>

namespace sandtable::editors {
namespace {

void refreshWhenShown(QDockWidget& dock) {
    QObject::connect(&dock, &QDockWidget::visibilityChanged, static_cast<Outliner*>(dock.widget()),
                     &Outliner::catchUp);
}

} // namespace

void registerOutlinerFeature(FeatureRegistry& registry) {
    QAction* moveToFolder = makeFolderAction(registry.bench, registry.window);
    registry.addActions(ActionPlace::EditMenu, {moveToFolder});
    registry.addDock({
        .id = "outlinerDock",
        .title = Text::tr("Outliner"),
        .area = Qt::LeftDockWidgetArea,
        .order = 100,
        .width = 240,
        .makeContents =
            [&registry, moveToFolder] {
                return new Outliner(registry.bench, registry.recordActions, moveToFolder);
            },
        .connectDock = refreshWhenShown,
    });
}

} // namespace sandtable::editors
