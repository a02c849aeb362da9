#pragma once

#include "model/simulation/shared/step_input.h"

// Rule 1 for all the units that retarget on a step. Neighbours want much the same enemies, so as
// many as fit in a vector walk down the index together. All widths give the same result.
namespace sandtable {

/// How many patches of ground the index falls into. They may be taken on any thread.
int patchesOf(const SpatialGrid& grid);

/// Gives each unit in the patch that retargets the nearest enemy in its sight as its target, or
/// none. What buildings hide is left to `decide`.
void acquireTargets(const StepInput& input, int patch, Units& next);

} // namespace sandtable
