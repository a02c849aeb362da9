#pragma once

#include "model/battle/cosmetics.h"
#include "model/battle/frame.h"

// Works on a frame's `Cosmetics`, and leaves its fight alone.
namespace sandtable {

class StepThreads;

/// Makes those cosmetics of a frame of `before` valid in a battle that is fought alike. Poses and
/// cues are kept where they can be, and impacts are dropped.
void fitCosmetics(const Battle& before, const Battle& battle, Cosmetics which, Frame& frame);

/// Advances those cosmetics in `next`, which has its own final fight, and the cosmetics that
/// `copyAllButChains` takes from `previous`. `recordOfStep` must hold all that this reads of the
/// fight.
void advanceCosmetics(const Battle& battle, Cosmetics which, const Frame& previous, Frame& next,
                      StepThreads& threads);

void copyCosmetics(Cosmetics which, const Frame& from, Frame& to);

} // namespace sandtable
