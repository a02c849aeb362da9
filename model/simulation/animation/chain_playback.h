#pragma once

#include "model/battle/frame.h"

// Rule 9 for a unit with a chain set: what it requests, and how its groups play on.

namespace sandtable {

/// Adds the unit's players to frame 0, whose other columns must be final.
void startChains(const Battle& battle, UnitNumber unit, Frame& first);

/// Takes units of one army from the frame before to the next, in which their states must be final.
/// What `next` held of their chains is not read.
void playChains(const Battle& battle, UnitRange units, const Frame& previous, Frame& next);

/// One for each track of the unit's rig.
std::span<const ChainPlay> chainsOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// Where on its chain a track is seen to be on that frame, which may lie between ticks.
ChainPhase shownOn(const Battle& battle, const ChainRig& rig, const ChainPlay& play, int frame);

} // namespace sandtable
