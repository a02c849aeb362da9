#pragma once

#include "model/battle/battle.h"
#include "model/placement/placement.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Adds a placement's company to a battle whose ground and town are ready: its armies, their units,
/// and those that they will produce.
void spawnArmy(Battle& battle, const Placement& placement, AssetCache& assets);

/// What decides where a placement's units may start on that battle's ground.
FlowFieldCachePtr navigationForLayout(const Placement& placement, const Battle& battle,
                                      AssetCache& assets);

} // namespace sandtable
