#pragma once

#include "model/battle/battle.h"
#include "model/placement/placement.h"
#include "model/platform/export.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Adds a placement's army to a battle whose ground and buildings are ready: its batches, their
/// units, and the units that they will produce.
void spawnArmy(Battle& battle, const Placement& placement, AssetCache& assets);

/// The flow fields whose grid decides where on the battle's ground a placement's units may start.
SANDTABLE_API FlowFieldCachePtr flowFieldsForLayout(const Placement& placement,
                                                    const Battle& battle, AssetCache& assets);

} // namespace sandtable
