#include "editors/soldier/soldier_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/soldier/soldier_mover.h"
#include "editors/soldier/soldier_panel.h"
#include "model/core/text.h"

namespace sandtable::editors {

void registerSoldierFeature(FeatureRegistry& registry) {
    registry.addToolWithoutButton("putSoldier", toolFactory<SoldierMover>());
    registry.addDock({
        .id = "soldierDock",
        .title = Text::tr("Soldier"),
        .area = Qt::LeftDockWidgetArea,
        .order = 200,
        .workspaces = {"battle"},
        .makeContents =
            [&registry] {
                return new SoldierPanel(registry.bench, registry.action("followSoldier"));
            },
    });
}

} // namespace sandtable::editors
