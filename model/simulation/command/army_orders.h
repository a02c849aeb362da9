#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"
#include "model/simulation/pathing/navigation.h"
#include "model/simulation/shared/army_context.h"
#include "model/simulation/shared/survey.h"

// Orders, as they concern an army as a whole.

namespace sandtable {

/// Starts any order of the army that is due, and adds the triggers that fire to `fired`.
void startDueOrders(const ArmyContext& context, FormationState& formation,
                    std::vector<FiredTrigger>& fired);

/// Moves the army's morale, volleys and formation on by one step, under the order in force. Only
/// the army's own entries in `next` and `slots` are written.
void commandArmy(const ArmyContext& context, const Navigation& navigation, Frame& next,
                 std::span<RankSlot> rankSlots);

/// The heading on which the army would rout from this frame: away from where its living units face,
/// or on in the same direction if they are withdrawing already.
SANDTABLE_API float routHeadingOf(const Battle& battle, const Frame& frame, ArmyNumber army);

} // namespace sandtable
