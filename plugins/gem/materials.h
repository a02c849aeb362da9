#pragma once

#include "model/structures/building_materials.h"

namespace sandtable::gem {

/// Wood, brick and concrete, as the props and armour with which the game breaks them.
BuildingMaterials buildingMaterials();

} // namespace sandtable::gem
