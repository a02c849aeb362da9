#pragma once

#include "model/battle/battle.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Places the project's buildings on the battle's ground, and levels the ground under them. The
/// models must have been loaded.
void placeBuildings(Battle& battle, AssetCache& assets);

} // namespace sandtable
