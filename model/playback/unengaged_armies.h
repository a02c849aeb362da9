#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

namespace sandtable {

/// A warning for each army that has enemies and has met none of them by this frame.
Diagnostics unengagedArmiesIn(const Battle& battle, const Frame& frame);

/// The warnings of `unengagedArmiesIn` for the last frame. It simulates only until every army has
/// met an enemy, and gives up with no warnings once units times frames pass twenty million.
SANDTABLE_API Diagnostics findUnengagedArmies(const BattlePtr& battle);

} // namespace sandtable
