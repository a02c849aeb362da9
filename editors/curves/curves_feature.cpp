#include "editors/curves/curves_feature.h"

#include "editors/common/playback/playback_actions.h"
#include "editors/common/registry/feature_registry.h"
#include "editors/curves/curve_actions.h"
#include "editors/curves/curve_panel.h"
#include "editors/curves/curves_view.h"
#include "editors/curves/signal_board.h"
#include "model/core/text.h"

namespace sandtable::editors {
namespace {

DockLayout curvesLayout(int windowHeight) {
    return {
        .bottomHeight = std::max(235, windowHeight * 3 / 10),
        .heights = {{"outlinerDock", 320}, {"signalsDock", 340}},
        .inFront = {"curveDock"},
    };
}

} // namespace

void registerCurvesFeature(FeatureRegistry& registry) {
    Workbench& bench = registry.bench;
    auto& editor = registry.addState<CurveEditorState>();
    const CurveActions actions(bench, editor, registry.window);

    registry.addDock({
        .id = "curveDock",
        .title = Text::tr("Curve"),
        .area = Qt::BottomDockWidgetArea,
        .order = 240,
        .workspaces = {"battle", "curves"},
        .makeContents = [&bench, &editor] { return new CurvePanel(bench, editor); },
        .editor = EditorModeLink{"curves", [&editor](EditorMode mode) { editor.setMode(mode); }},
    });
    registry.addDock({
        .id = "signalsDock",
        .title = Text::tr("Signals"),
        .area = Qt::LeftDockWidgetArea,
        .order = 400,
        .workspaces = {"curves"},
        .makeContents = [&bench, &editor] { return new SignalBoard(bench, editor); },
    });

    const QList<QAction*> playback = makePlaybackActions(editor.playhead);
    registry.addWorkspace({
        .id = "curves",
        .title = Text::tr("Curves"),
        .order = 30,
        .playback = playback,
        .makeView = [&bench, &editor, actions,
                     playback] { return new CurvesView(bench, editor, actions, playback); },
        .defaultLayout = curvesLayout,
    });
}

} // namespace sandtable::editors
