#include "editors/structures/structures_feature.h"

#include "editors/common/playback/playback_actions.h"
#include "editors/common/registry/feature_registry.h"
#include "editors/structures/rules_list.h"
#include "editors/structures/structure_actions.h"
#include "editors/structures/structure_tools.h"
#include "editors/structures/structure_view.h"
#include "editors/structures/support_graph.h"
#include "model/core/text.h"

namespace sandtable::editors {
namespace {

DockLayout structureLayout(int windowHeight) {
    return {
        .bottomHeight = std::max(265, windowHeight * 3 / 10),
        .inFront = {"supportsDock"},
    };
}

} // namespace

void registerStructuresFeature(FeatureRegistry& registry) {
    Workbench& bench = registry.bench;
    auto& editor = registry.addState<StructureEditorState>();
    installStructureTools(bench, editor, registry.window);
    const QList<QAction*> actions = makeStructureActions(bench, editor, registry.window);

    registry.addDock({
        .id = "supportsDock",
        .title = Text::tr("Supports"),
        .area = Qt::BottomDockWidgetArea,
        .order = 250,
        .workspaces = {"battle", "structure"},
        .makeContents = [&bench, &editor,
                         actions] { return makeSupportsPanel(bench, editor, actions); },
        .editor = EditorModeLink{"structure", [&editor](EditorMode mode) { editor.setMode(mode); }},
    });
    registry.addDock({
        .id = "rulesDock",
        .title = Text::tr("Rules"),
        .area = Qt::BottomDockWidgetArea,
        .order = 600,
        .workspaces = {"structure"},
        .makeContents = [&editor] { return makeRulesList(editor); },
    });

    const QList<QAction*> playback = makePlaybackActions(editor.playhead);
    registry.addWorkspace({
        .id = "structure",
        .title = Text::tr("Structure"),
        .order = 50,
        .playback = playback,
        .makeView = [&bench, &editor,
                     playback] { return new StructureView(bench, editor, playback); },
        .defaultLayout = structureLayout,
    });
}

} // namespace sandtable::editors
