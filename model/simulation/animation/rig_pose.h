#pragma once

#include "model/animation/posed_model.h"
#include "model/battle/frame.h"

// The pose of a unit with chains or curves, which no single clip holds.

namespace sandtable {

/// What it plays by its state, if it has no chain rig.
ClipBlend stateClipBlend(const Battle& battle, const Frame& frame, UnitNumber unit);

/// What each zone of its chain rig plays; without one, what all of it does.
std::vector<ClipBlend> clipBlendsOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// In its model's space.
PosedModel posedModelOf(const Battle& battle, const Frame& frame, UnitNumber unit);

} // namespace sandtable
