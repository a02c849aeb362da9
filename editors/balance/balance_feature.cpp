#include "editors/balance/balance_feature.h"

#include "editors/balance/balance_panel.h"
#include "editors/common/registry/feature_registry.h"
#include "model/core/text.h"

namespace sandtable::editors {

void registerBalanceFeature(FeatureRegistry& registry) {
    registry.addDock({
        .id = "balanceDock",
        .title = Text::tr("Balance"),
        .area = Qt::BottomDockWidgetArea,
        .order = 260,
        .workspaces = {"battle"},
        .makeContents = [&registry] { return new BalancePanel(registry.bench); },
    });
}

} // namespace sandtable::editors
