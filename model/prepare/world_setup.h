#pragma once

#include "model/battle/battle.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Prepares the battle's landscape, ground layers and scenery. Its ground, models and buildings
/// must be final.
void layOutWorld(Battle& battle, AssetCache& assets);

} // namespace sandtable
