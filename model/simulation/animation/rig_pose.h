#pragma once

#include "model/animation/posed_model.h"
#include "model/battle/frame.h"
#include "model/platform/export.h"

// The pose of a unit with chains or curves, which no single clip holds.

namespace sandtable {

/// The blend of clips that a unit without a chain rig plays for its state.
ClipBlend stateClipBlend(const Battle& battle, const Frame& frame, UnitNumber unit);

/// One blend for each bone mask of the unit's chain rig. Without a rig, one for the whole model.
std::vector<ClipBlend> clipBlendsOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// The unit's model posed by its clips, chains and curves, in model space.
SANDTABLE_API PosedModel posedModelOf(const Battle& battle, const Frame& frame, UnitNumber unit);

} // namespace sandtable
