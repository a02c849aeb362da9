#include "editors/battle/battle_feature.h"

#include "editors/battle/battle_view.h"
#include "editors/common/playback/playback_actions.h"
#include "editors/common/registry/feature_registry.h"
#include "model/core/text.h"

namespace sandtable::editors {
namespace {

DockLayout battleLayout(int windowHeight) {
    return {
        .bottomHeight = std::max(240, windowHeight * 3 / 10),
        .heights = {{"outlinerDock", 500}, {"soldierDock", 140}},
        .inFront = {"timelineDock"},
    };
}

} // namespace

void registerBattleFeature(FeatureRegistry& registry) {
    auto* view = new BattleView(registry.bench, registry.state<TakeComparison>());
    const CameraController& cameras = view->cameraController();
    registry.addActions(ActionPlace::DirectMenu, cameras.all());
    registry.addActions(ActionPlace::Timeline, {cameras.key});

    // Features that register after this one bring tools too, so the view gets them only later.
    const auto finishView = [&registry, view] {
        view->addTools(registry.tools());
        return view;
    };
    registry.addWorkspace({
        .id = "battle",
        .title = Text::tr("Battle"),
        .order = 10,
        .playback = makePlaybackActions(registry.bench.playhead),
        .makeView = finishView,
        .defaultLayout = battleLayout,
    });
}

} // namespace sandtable::editors
