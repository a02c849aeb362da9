#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// Puts the batch's started players where they were before an edit, as far as the edit allows. If
/// the rig is the same, that holds for all. Otherwise it holds for each track with the same
/// `TrackTiming`, in units that have not died. Both batches must have chains.
void carryChains(const UnitBatch& before, const Units& from, const UnitBatch& batch, Units& to);

} // namespace sandtable
