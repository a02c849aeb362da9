#pragma once

#include "model/simulation/spatial/spatial_grid.h"

#include <functional>

// One body's search of the index. It is exact. Each improves on `best`, and is the faster the
// better that is to begin with.
namespace sandtable {

Nearest nearestFriend(const SpatialGrid& grid, const SpatialEntry& self, Nearest best);

/// Enemies whose altitude differs by more than `reach` are left out.
Nearest nearestEnemy(const SpatialGrid& grid, const SpatialEntry& self, Nearest best, float reach);

/// The nearest that it `accepts`, which is asked only of one that would be the best so far.
Nearest nearestEnemy(const SpatialGrid& grid, const SpatialEntry& self, Nearest start, float reach,
                     const std::function<bool(const SpatialEntry&)>& accepts);

/// Of those that it `sees`, which is asked only of one that would be the best so far and is not in
/// the shadows. It may add to them.
Nearest nearestEnemy(const SpatialGrid& grid, const SpatialEntry& self, Nearest start, float reach,
                     const OcclusionCache& occlusion, const std::function<bool(UnitNumber)>& sees);

} // namespace sandtable
