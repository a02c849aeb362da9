#include "editors/models/models_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/models/bones_panel.h"
#include "editors/models/clips_panel.h"
#include "editors/models/importing.h"
#include "editors/models/keys_panel.h"
#include "editors/models/model_tools.h"
#include "editors/models/parts_panel.h"
#include "editors/models/unit_making.h"
#include "model/core/text.h"

namespace sandtable::editors {

void registerModelsFeature(FeatureRegistry& registry) {
    Workbench& bench = registry.bench;
    Preview& preview = registry.state<Preview>();
    registry.addActions(ActionPlace::AddMenu, {installMakeUnit(bench, preview, registry.window)});
    installModelTools(bench, registry.window);
    registry.addActions(ActionPlace::FileImport, {bench.toolsFor(ModelRecord::recordType()).add});
    QObject::connect(&bench, &Workbench::importWanted, registry.window,
                     [&bench, window = registry.window](const QString& path, QAction* forModel) {
                         importInto(bench, window, path, forModel);
                     });

    registry.addDock({
        .id = "partsDock",
        .title = Text::tr("Parts"),
        .area = Qt::LeftDockWidgetArea,
        .order = 300,
        .workspaces = {"unit"},
        .makeContents = [&bench, &preview] { return new PartsPanel(bench, preview); },
    });
    registry.addDock({
        .id = "clipsDock",
        .title = Text::tr("Clips"),
        .area = Qt::LeftDockWidgetArea,
        .order = 310,
        .workspaces = {"unit"},
        .makeContents = [&bench, &preview] { return new ClipsPanel(bench, preview); },
    });
    registry.addDock({
        .id = "keysDock",
        .title = Text::tr("Keys"),
        .area = Qt::BottomDockWidgetArea,
        .order = 340,
        .workspaces = {"unit"},
        .makeContents = [&bench, &preview] { return makeKeysPanel(bench, preview); },
    });
    registry.addDock({
        .id = "bonesDock",
        .title = Text::tr("Bones"),
        .area = Qt::BottomDockWidgetArea,
        .order = 345,
        .workspaces = {"unit"},
        .makeContents = [&bench, &preview] { return new BonesPanel(bench, preview); },
    });
}

} // namespace sandtable::editors
