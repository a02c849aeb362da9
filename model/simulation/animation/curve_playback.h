#pragma once

#include "model/battle/frame.h"
#include "model/curves/curve_state.h"

// Rule 9 for a unit with a curve set: how its curves follow its signals.

namespace sandtable {

/// Adds the army's curves to frame 0, whose other columns must be final. They start settled.
void startCurves(const Battle& battle, const UnitBatch& batch, Frame& first);

/// Takes them from the frame before to this one, in which the units must be final. They are of one
/// army.
void playCurves(const Battle& battle, UnitRange units, Frame& next);

/// One for each response of the unit's rig.
std::vector<CurveState> curvesOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// What the unit feeds to that signal of its set.
float fedTo(const Battle& battle, const Frame& frame, UnitNumber unit, int signal);

} // namespace sandtable
