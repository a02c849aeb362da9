#pragma once

#include "model/battle/cosmetics.h"
#include "model/battle/frame.h"

// Works on the parts of a frame that the fight never reads, and leaves the rest alone.
namespace sandtable {

class StepThreads;

/// Resets those cosmetics to what a battle would have that began on the frame.
void restartCosmetics(const Battle& battle, Cosmetics which, Frame& frame);

/// Advances those cosmetics in `next`, which has those of `previous` and its own final fight.
/// A `StepRecord` must hold all that this reads of the fight.
void advanceCosmetics(const Battle& battle, Cosmetics which, const Frame& previous, Frame& next,
                      StepThreads& threads);

void copyCosmetics(const Battle& battle, Cosmetics which, const Frame& from, Frame& to);

} // namespace sandtable
