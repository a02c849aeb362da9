#pragma once

#include "model/simulation/body_index.h"
#include "model/simulation/routes.h"

namespace sandtable {

/// What every part of a step may read.
struct StepInput {
    const Battle& battle;
    const Frame& previous;
    const BodyIndex& index; ///< Of the previous frame.
    const Routes& routes;   ///< Likewise.
};

/// Rules 1 to 7 for one living unit: it chooses a target, aims, turns and moves. Only that unit's
/// entries in `next` are written, so units may be taken in any order and on any thread.
void conduct(const StepInput& input, const Body& self, Units& next);

} // namespace sandtable
