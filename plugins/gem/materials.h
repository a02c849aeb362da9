#pragma once

#include "model/structures/building_materials.h"

namespace sandtable::gem {

/// Returns the presets for wood, brick and concrete, which set a part's props and armour.
BuildingMaterials buildingMaterials();

} // namespace sandtable::gem
