#include "editors/orders/orders_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/orders/bombard_tool.h"
#include "editors/orders/order_actions.h"
#include "editors/orders/path_tool.h"

namespace sandtable::editors {

void registerOrdersFeature(FeatureRegistry& registry) {
    const OrderActions actions(registry.bench, registry.window);
    registry.addActions(ActionPlace::DirectMenu, actions.all());
    registry.addActions(ActionPlace::Timeline, {actions.give, actions.key});
    registry.addToolWithoutButton("drawPath", toolFactory<PathTool>(OrderKind::Follow));
    registry.addToolWithoutButton("aimCharge", toolFactory<PathTool>(OrderKind::Charge));
    registry.addToolWithoutButton("aimBombard", toolFactory<BombardTool>());
}

} // namespace sandtable::editors
