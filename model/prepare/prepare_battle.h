#pragma once

#include "model/battle/battle.h"
#include "model/platform/export.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Loads a snapshot's assets, lays out its armies and compiles its timeline. It never fails: what
/// is missing or invalid gets a placeholder and a problem.
SANDTABLE_API BattlePtr prepareBattle(ProjectPtr project, AssetCache& assets);

} // namespace sandtable
