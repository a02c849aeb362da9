#include "editors/orders/orders_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/common/widgets/widgets.h"
#include "editors/orders/areas.h"
#include "editors/orders/bombard_tool.h"
#include "editors/orders/front_tool.h"
#include "editors/orders/order_actions.h"
#include "editors/orders/path_tool.h"
#include "model/core/text.h"

namespace sandtable::editors {

void registerOrdersFeature(FeatureRegistry& registry) {
    const OrderActions actions(registry.bench, registry.window);
    registry.addActions(ActionPlace::DirectMenu, actions.all());
    registry.addActions(ActionPlace::Timeline, {actions.give, actions.key});
    registry.addToolWithoutButton("drawPath", toolFactory<PathTool>(OrderKind::Follow));
    registry.addToolWithoutButton("aimCharge", toolFactory<PathTool>(OrderKind::Charge));
    registry.addToolWithoutButton("aimShots", toolFactory<PathTool>(OrderKind::Shoot));
    registry.addToolWithoutButton("drawLine", toolFactory<FrontTool>(FormationShape::Line));
    registry.addToolWithoutButton("drawColumn", toolFactory<FrontTool>(FormationShape::Column));
    registry.addToolWithoutButton("drawWedge", toolFactory<FrontTool>(FormationShape::Wedge));
    registry.addToolWithoutButton("drawSquare", toolFactory<FrontTool>(FormationShape::Square));
    registry.addTools(
        {{{"drawArea", Text::tr("Draw an area for a trigger, or to shoot at"), "area"},
          toolFactory<AreaTool>()}});
    registry.addActions(
        ActionPlace::AddMenu,
        {makeAction(&registry.bench,
                    {"addArea",
                     Text::tr("Draw A&rea…"),
                     "area",
                     {},
                     Text::tr("Draw an area for a trigger, or to shoot at")},
                    [&bench = registry.bench] { emit bench.toolWanted("drawArea"); })});
    registry.addToolWithoutButton("aimBombard", toolFactory<BombardTool>());
}

} // namespace sandtable::editors
