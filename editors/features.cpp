#include "editors/features.h"

#include "editors/balance/balance_feature.h"
#include "editors/battle/battle_feature.h"
#include "editors/buildings/buildings_feature.h"
#include "editors/chains/chains_feature.h"
#include "editors/curves/curves_feature.h"
#include "editors/export/export_feature.h"
#include "editors/games/games_feature.h"
#include "editors/models/models_feature.h"
#include "editors/orders/orders_feature.h"
#include "editors/outliner/outliner_feature.h"
#include "editors/placement/placement_feature.h"
#include "editors/preview/preview_feature.h"
#include "editors/problems/problems_feature.h"
#include "editors/properties/properties_feature.h"
#include "editors/soldier/soldier_feature.h"
#include "editors/structures/structures_feature.h"
#include "editors/takes/takes_feature.h"
#include "editors/terrain/terrain_feature.h"
#include "editors/timeline/timeline_feature.h"
#include "editors/units/units_feature.h"
#include "editors/world/world_feature.h"

namespace sandtable::editors {

// This order is also that of the features' actions in a menu or a form, and of their groups of
// tools. A feature must come after any whose state it uses, as Models and Units use the preview.
void registerFeatures(FeatureRegistry& registry) {
    registerExportFeature(registry);
    registerPreviewFeature(registry);
    registerOrdersFeature(registry);
    registerTakesFeature(registry);
    registerBattleFeature(registry);
    registerModelsFeature(registry);
    registerUnitsFeature(registry);
    registerPlacementFeature(registry);
    registerTerrainFeature(registry);
    registerChainsFeature(registry);
    registerStructuresFeature(registry);
    registerBuildingsFeature(registry);
    registerWorldFeature(registry);
    registerCurvesFeature(registry);
    registerGamesFeature(registry);
    registerOutlinerFeature(registry);
    registerPropertiesFeature(registry);
    registerProblemsFeature(registry);
    registerSoldierFeature(registry);
    registerTimelineFeature(registry);
    registerBalanceFeature(registry);
}

} // namespace sandtable::editors
