#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// Whether the unit plants its feet, and is now standing or going on the ground.
bool standsOnItsFeet(const Battle& battle, const Frame& frame, UnitNumber unit);

/// Plants each foot that the clip puts down, and keeps it there until the clip lifts it. A foot
/// that the body has left behind, by turning or by being pushed, takes a step of its own.
void moveFeet(const Battle& battle, UnitNumber unit, Frame& next);

} // namespace sandtable
