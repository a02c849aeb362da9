#pragma once

#include "model/simulation/live_battle.h"
#include "viewport/overlay.h"

namespace sandtable {

/// His trail so far, a line to his target or from his killer, and a dot where he is if he is
/// hidden.
void drawSoldier(const Moment& moment, UnitNumber unit, Overlay& overlay);

} // namespace sandtable
