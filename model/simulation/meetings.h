#pragma once

#include "model/simulation/frame.h"

// Whether every army gets to see an enemy, or to be seen by one.
namespace sandtable {

/// Marks the companies that meet in this frame.
void noteMeetings(const Battle& battle, Frame& frame);

/// A warning for each army that has enemies and has met none of them by this frame.
Diagnostics strangersIn(const Battle& battle, const Frame& frame);

/// The same for the last frame, fighting only until all have met. It gives up, and says nothing,
/// past twenty million units times frames.
Diagnostics findStrangers(const BattlePtr& battle);

} // namespace sandtable
