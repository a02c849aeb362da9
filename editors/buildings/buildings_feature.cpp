#include "editors/buildings/buildings_feature.h"

#include "editors/buildings/building_tool.h"
#include "editors/buildings/building_tools.h"
#include "editors/common/registry/feature_registry.h"

namespace sandtable::editors {

void registerBuildingsFeature(FeatureRegistry& registry) {
    installBuildingTools(registry.bench);
    registry.addToolWithoutButton("placeBuilding", toolFactory<BuildingTool>());
}

} // namespace sandtable::editors
