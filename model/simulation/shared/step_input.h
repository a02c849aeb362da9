#pragma once

#include "model/battle/frame.h"
#include "model/simulation/shared/survey.h"
#include "model/simulation/spatial/spatial_grid.h"

namespace sandtable {

class Bypasses;
class Navigation;
class Routes;

/// What every system of a step may read. The grid and the pathfinding describe `previous`.
struct StepInput {
    /// The number of the frame that the step makes.
    [[nodiscard]] int step() const { return previous.number + 1; }

    const Battle& battle;
    const Frame& previous;
    const SpatialGrid& grid;
    const Routes& routes;
    const Navigation& navigation;
    const std::vector<FormationState>& formations; ///< Already updated for this step.
    const std::vector<ArmyState>& armies;          ///< Already updated for this step.
    const Survey& survey;
    const Occluders& occluders;
    const Bypasses& bypasses;
};

} // namespace sandtable
