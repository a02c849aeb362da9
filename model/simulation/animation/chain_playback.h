#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

// Animates units that have a chain set: which chains they request, and how their tracks advance.

namespace sandtable {

/// Adds the unit's players to a frame whose other columns are final.
void startChains(const Battle& battle, UnitNumber unit, Frame& first);

/// Puts the batch's started players where they were before an edit, as far as the edit allows: all
/// of them if the rig is the same, and else the living units' tracks with the same `TrackTiming`.
/// Both batches must have chains.
void carryChains(const UnitBatch& before, const Units& from, const UnitBatch& batch, Units& to);

/// Advances the chains of units of one batch from `previous` to `next`, where the units' states
/// must be final. The old chains in `next` are not read.
void playChains(const Battle& battle, UnitRange units, const Frame& previous, Frame& next);

/// The unit's playback state, with one entry for each track of its rig.
SANDTABLE_API std::span<const ChainPlay> chainsOf(const Battle& battle, const Frame& frame,
                                                  UnitNumber unit);

/// The chain and the phase that a track shows on the frame, which may lie between two ticks.
SANDTABLE_API ChainPhase shownPhaseOf(const Battle& battle, const ChainRig& rig,
                                      const ChainPlay& play, int frame);

} // namespace sandtable
