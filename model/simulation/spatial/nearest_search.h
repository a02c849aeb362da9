#pragma once

#include "model/platform/export.h"
#include "model/simulation/spatial/spatial_grid.h"

#include <functional>

// Exact nearest-neighbour searches of the grid for one unit. Each starts from a limit or a
// candidate, and is faster the nearer that is.
namespace sandtable {

SANDTABLE_API Nearest nearestFriend(const SpatialGrid& grid, const SpatialEntry& self,
                                    Nearest best);

/// The nearest enemy whose altitude differs from the unit's by at most `verticalReach`.
Nearest nearestEnemy(const SpatialGrid& grid, const SpatialEntry& self, Nearest best,
                     float verticalReach);

/// The nearest enemy that passes `accepts`, which is called only for an enemy that would be the
/// best so far.
Nearest nearestEnemy(const SpatialGrid& grid, const SpatialEntry& self, Nearest start,
                     float verticalReach, const std::function<bool(const SpatialEntry&)>& accepts);

/// The nearest enemy that passes `sees`, which is called only for an enemy that would be the best
/// so far and that `occlusion` does not hide. `sees` may add to `occlusion`.
Nearest nearestEnemy(const SpatialGrid& grid, const SpatialEntry& self, Nearest start,
                     float verticalReach, const OcclusionCache& occlusion,
                     const std::function<bool(UnitNumber)>& sees);

} // namespace sandtable
