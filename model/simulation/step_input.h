#pragma once

#include "model/simulation/body_index.h"
#include "model/simulation/bypass.h"
#include "model/simulation/routes.h"
#include "model/simulation/screens.h"
#include "model/simulation/ways.h"

namespace sandtable {

/// What every part of a step may read.
struct StepInput {
    /// The frame that the step makes.
    [[nodiscard]] int step() const { return previous.number + 1; }

    const Battle& battle;
    const Frame& previous;
    const BodyIndex& index;            ///< Of the previous frame.
    const Routes& routes;              ///< Likewise.
    const Ways& ways;                  ///< Likewise.
    const std::vector<March>& marches; ///< Already of this step.
    const Screens& screens;
    const Bypasses& bypasses; ///< Of the previous frame.
};

} // namespace sandtable
