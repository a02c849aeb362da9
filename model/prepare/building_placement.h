#pragma once

#include "model/battle/battle.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Stands the project's buildings on the battle's ground, and levels that under them. The models
/// must have been loaded.
void placeBuildings(Battle& battle, AssetCache& assets);

} // namespace sandtable
