#pragma once

#include "model/units/game_units.h"

namespace sandtable::gem {

/// Returns the functions with which Make Unit takes a soldier's or a vehicle's ways from the game.
GameUnits gameUnits();

} // namespace sandtable::gem
