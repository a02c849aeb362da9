#pragma once

#include "model/battle/chain_rig.h"
#include "model/battle/frame.h"
#include "model/platform/export.h"

// Animates units that have a chain set: which chains they request, and how their tracks advance.

namespace sandtable {

/// The index of the unit's first entry in `Units::chains`. The batch must have chains.
inline std::size_t firstPlayOf(const UnitBatch& batch, UnitNumber unit) {
    return batch.firstPlay + (unit - batch.firstUnit) * batch.appearance.chains->tracks.size();
}

/// Adds the unit's players to a frame whose other columns are final.
void startChains(const Battle& battle, UnitNumber unit, Frame& first);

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
