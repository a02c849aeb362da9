#pragma once

#include "model/core/bounds.h"
#include "model/placement/placement.h"
#include "model/terrain/flow_field.h"

namespace sandtable {

/// Where one unit starts.
struct Spot {
    glm::vec2 position;
    float heading = 0;
};

/// A placement's units in order, all on ground that it may stand on. It depends on no other
/// placement, nor on the project's seed. The placement must have its inherited fields filled in.
std::vector<Spot> layOut(const Placement& placement, const Wayfinder& ways, Diagnostics& problems);

/// The corners of the placement's shape, as a path. A closed shape ends where it began.
std::vector<glm::vec2> outlineOf(const Placement& placement);

/// The box round its outline, at height 0.
Bounds boundsOnGround(const Placement& placement);

} // namespace sandtable
