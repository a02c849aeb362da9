#include "editors/units/units_feature.h"

#include "editors/common/playback/playback_actions.h"
#include "editors/common/registry/feature_registry.h"
#include "editors/preview/preview_view.h"
#include "editors/units/outfit_tools.h"
#include "editors/units/rig_panel.h"
#include "editors/units/template_panel.h"
#include "editors/units/unit_tools.h"
#include "model/core/text.h"

namespace sandtable::editors {
namespace {

DockLayout unitLayout(int /*windowHeight*/) {
    return {
        .tabbed = {{"partsDock", "clipsDock"}},
        .bottomHeight = 235,
        .heights = {{"outlinerDock", 320}, {"partsDock", 340}},
        .inFront = {"partsDock", "templateDock"},
    };
}

} // namespace

void registerUnitsFeature(FeatureRegistry& registry) {
    Workbench& bench = registry.bench;
    installUnitTools(bench);
    registry.addActions(ActionPlace::AddMenu, {makeExampleUnitsAction(bench)});

    Preview& preview = registry.state<Preview>();
    installOutfitTools(bench, preview);
    registry.addDock({
        .id = "templateDock",
        .title = Text::tr("Template"),
        .area = Qt::BottomDockWidgetArea,
        .order = 320,
        .workspaces = {"unit"},
        .makeContents = [&bench, &preview] { return new TemplatePanel(bench, preview); },
    });
    registry.addDock({
        .id = "rigsDock",
        .title = Text::tr("Chains and Curves"),
        .area = Qt::BottomDockWidgetArea,
        .order = 330,
        .workspaces = {"unit"},
        .makeContents = [&bench, &preview] { return makeRigPanel(bench, preview); },
    });

    const QList<QAction*> playback = makePlaybackActions(preview.playhead);
    registry.addWorkspace({
        .id = "unit",
        .title = Text::tr("Unit"),
        .order = 20,
        .playback = playback,
        .makeView =
            [&bench, &preview, playback, makeUnit = registry.action("makeUnit")] {
                return new PreviewView(bench, preview, playback, makeUnit);
            },
        .defaultLayout = unitLayout,
    });
}

} // namespace sandtable::editors
