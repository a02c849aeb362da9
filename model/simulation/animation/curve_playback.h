#pragma once

#include "model/battle/frame.h"
#include "model/curves/curve_state.h"
#include "model/platform/export.h"

// Animates units that have a curve set: how their curves follow their signals.

namespace sandtable {

/// Adds the batch's curves to a frame whose other columns are final. Each smoothed signal starts at
/// its input's value.
void startCurves(const Battle& battle, const UnitBatch& batch, Frame& first);

/// Gives each of the batch's started curves the signals of one that smoothed them alike before an
/// edit, if there was one. Both batches must have curves.
void carryCurves(const UnitBatch& before, const Units& from, const UnitBatch& batch, Units& to);

/// Advances the curves of units of one batch by one step. The rest of `next` must be final.
void playCurves(const Battle& battle, UnitRange units, Frame& next);

/// The state of each curve of the unit's rig.
SANDTABLE_API std::vector<CurveState> curvesOf(const Battle& battle, const Frame& frame,
                                               UnitNumber unit);

/// The value that the unit feeds to a signal of its curve set.
SANDTABLE_API float signalValueOf(const Battle& battle, const Frame& frame, UnitNumber unit,
                                  int signal);

} // namespace sandtable
