#pragma once

#include "model/playback/live_battle.h"
#include "viewport/overlay.h"

namespace sandtable::editors {

/// Draws a soldier's number, his trail so far, and a line to his target or, once he is dead, to his
/// killer.
void drawSoldier(const BattleFrame& battleFrame, UnitNumber unit, viewport::Overlay& overlay);

} // namespace sandtable::editors
