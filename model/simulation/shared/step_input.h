#pragma once

#include "model/battle/frame.h"
#include "model/simulation/spatial/spatial_grid.h"

namespace sandtable {

class Bypasses;
class Navigation;
class Routes;

/// What every part of a step may read.
struct StepInput {
    /// The frame that the step makes.
    [[nodiscard]] int step() const { return previous.number + 1; }

    const Battle& battle;
    const Frame& previous;
    const SpatialGrid& grid;                       ///< Of the previous frame.
    const Routes& routes;                          ///< Likewise.
    const Navigation& navigation;                  ///< Likewise.
    const std::vector<FormationState>& formations; ///< Already of this step.
    const Occluders& occluders;
    const Bypasses& bypasses; ///< Of the previous frame.
};

} // namespace sandtable
