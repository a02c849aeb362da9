#pragma once

#include "model/simulation/shared/survey.h"
#include "model/simulation/spatial/spatial_grid.h"

namespace sandtable {

/// Finds, by unit, who is in the way of a friendly vehicle or near a fresh blast on the frame.
void findHazards(const Battle& battle, const Frame& frame, const SpatialGrid& grid,
                 std::vector<Hazard>& hazards);

} // namespace sandtable
