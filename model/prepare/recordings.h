#pragma once

#include "model/battle/battle.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Gives the battle what its project's signals play. They drive only a preview, so one that cannot
/// be played is a warning.
void loadRecordings(Battle& battle, AssetCache& assets);

} // namespace sandtable
