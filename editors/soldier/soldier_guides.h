#pragma once

#include "model/simulation/live_battle.h"
#include "viewport/overlay.h"

namespace sandtable {

/// His number, his trail so far, and a line to his target or from his killer.
void drawSoldier(const Moment& moment, UnitNumber unit, Overlay& overlay);

} // namespace sandtable
