#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// A warning for each army that has enemies and has met none of them by this frame.
Diagnostics unengagedArmiesIn(const Battle& battle, const Frame& frame);

/// The same for the last frame, fighting only until all have met. It gives up, and says nothing,
/// past twenty million units times frames.
Diagnostics findUnengagedArmies(const BattlePtr& battle);

} // namespace sandtable
