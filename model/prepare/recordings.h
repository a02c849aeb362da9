#pragma once

#include "model/battle/battle.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Loads the recordings that the project's signals play. They drive only a preview, so a recording
/// that cannot be played is only a warning.
void loadRecordings(Battle& battle, AssetCache& assets);

} // namespace sandtable
