#include "editors/chains/chains_feature.h"

#include "editors/chains/chain_timeline.h"
#include "editors/chains/chain_tools.h"
#include "editors/chains/chains_view.h"
#include "editors/chains/entry_table.h"
#include "editors/chains/graph_panel.h"
#include "editors/chains/scenario_panel.h"
#include "editors/chains/set_list.h"
#include "editors/common/playback/playback_actions.h"
#include "editors/common/registry/feature_registry.h"
#include "model/core/text.h"

namespace sandtable::editors {
namespace {

DockLayout chainsLayout(int windowHeight) {
    return {
        .tabbed = {{"outlinerDock", "setsDock"}},
        .split = {{"modelDock", "propertiesDock"}},
        .bottomHeight = std::max(170, windowHeight / 5),
        .widths = {{"outlinerDock", 220}},
        .heights = {{"outlinerDock", 500},
                    {"scenarioDock", 150},
                    {"modelDock", windowHeight * 35 / 100},
                    {"propertiesDock", windowHeight * 55 / 100}},
        .inFront = {"setsDock", "requestsDock"},
    };
}

} // namespace

void registerChainsFeature(FeatureRegistry& registry) {
    Workbench& bench = registry.bench;
    auto& editor = registry.addState<ChainEditorState>();
    installChainTools(bench, editor, registry.window);

    const QList<QAction*> playback = makePlaybackActions(editor.playhead);
    auto* view = new ChainsView(bench, editor);
    const auto makeGraph = [&registry, &editor] {
        return new GraphPanel(registry.bench, editor, registry.recordActions);
    };
    registry.addDock({
        .id = "chainGraphDock",
        .title = Text::tr("Chain Graph"),
        .area = Qt::BottomDockWidgetArea,
        .order = 230,
        .workspaces = {"battle"},
        .makeContents = makeGraph,
        .editor = EditorModeLink{"chains", [&editor](EditorMode mode) { editor.setMode(mode); }},
    });
    registry.addDock({
        .id = "setsDock",
        .title = Text::tr("Chain Sets"),
        .area = Qt::LeftDockWidgetArea,
        .order = 500,
        .workspaces = {"chains"},
        .makeContents = [&bench, &editor] { return new SetList(bench, editor); },
    });
    registry.addDock({
        .id = "scenarioDock",
        .title = Text::tr("Scenario"),
        .area = Qt::LeftDockWidgetArea,
        .order = 510,
        .workspaces = {"chains"},
        .makeContents = [&editor] { return new ScenarioPanel(editor); },
    });
    registry.addDock({
        .id = "modelDock",
        .title = Text::tr("Model"),
        .area = Qt::RightDockWidgetArea,
        .order = 520,
        .workspaces = {"chains"},
        .makeContents = [view] { return view; },
    });
    registry.addDock({
        .id = "requestsDock",
        .title = Text::tr("Requests"),
        .area = Qt::BottomDockWidgetArea,
        .order = 530,
        .workspaces = {"chains"},
        .makeContents = [&bench, &editor,
                         playback] { return makeChainTimeline(bench, editor, playback); },
    });
    registry.addDock({
        .id = "chainTableDock",
        .title = Text::tr("Table"),
        .area = Qt::BottomDockWidgetArea,
        .order = 540,
        .workspaces = {"chains"},
        .makeContents = [&bench, &editor] { return makeChainTable(bench, editor); },
    });
    registry.addDock({
        .id = "entryTableDock",
        .title = Text::tr("Compare Units"),
        .area = Qt::BottomDockWidgetArea,
        .order = 550,
        .workspaces = {"chains"},
        .makeContents = [&bench] { return makeEntryTable(bench); },
    });
    registry.addWorkspace({
        .id = "chains",
        .title = Text::tr("Chains"),
        .order = 40,
        .playback = playback,
        .makeView = [view] { return view; },
        .makeCentre = makeGraph,
        .defaultLayout = chainsLayout,
    });
}

} // namespace sandtable::editors
