#pragma once

#include "model/battle/battle.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Prepares the battle's effects and sounds, with the rules for their cues. Its armies must have
/// been spawned.
void addCueRules(Battle& battle, AssetCache& assets);

} // namespace sandtable
