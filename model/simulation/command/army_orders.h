#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"
#include "model/simulation/pathing/navigation.h"

// Orders, as they concern an army as a whole.

namespace sandtable {

/// The army's formation after one more step: starts any order that is due, and lets the order in
/// force move the formation.
FormationState updateFormation(const Battle& battle, const Navigation& navigation,
                               const Frame& previous, ArmyNumber army);

/// The heading on which the army would rout from this frame: away from where its living units face,
/// or on in the same direction if they are withdrawing already.
SANDTABLE_API float routHeadingOf(const Battle& battle, const Frame& frame, ArmyNumber army);

} // namespace sandtable
