#pragma once

#include "model/battle/frame.h"
#include "model/simulation/shared/step_threads.h"

// Works on the columns of `Cosmetic::Poses`: clips, postures, chains and curves.
namespace sandtable {

/// Starts the postures, chains and curves of a frame whose fight and clips are final.
void startPoses(const Battle& battle, Frame& frame);

/// Advances the poses in `next`, which has those of `previous` apart from the chains.
void advancePoses(const Battle& battle, const Frame& previous, Frame& next, StepThreads& threads);

/// Fits the poses of a frame of `before` to a battle that is fought alike. Whatever plays as it did
/// goes on, and the rest starts anew. All that the fight reads goes on, so the frame can be
/// simulated from.
void carryPoses(const Battle& before, const Battle& battle, Frame& frame);

void copyPoses(const Units& from, Units& to);

} // namespace sandtable
