#pragma once

#include "model/simulation/shared/step_input.h"

// Finds the nearest enemy for all the units that retarget on a step. Neighbours want much the same
// enemies, so they descend the grid's pyramid together, one unit per SIMD lane. All vector widths
// give the same result.
namespace sandtable {

/// The number of patches into which the grid is divided. Each may be handled on any thread.
int patchesOf(const SpatialGrid& grid);

/// Sets the target of each unit in the patch that retargets to the nearest enemy in sight, or to
/// none. Whether a building hides that enemy is left to `decide`.
void acquireTargets(const StepInput& input, int patch, Units& next);

} // namespace sandtable
