#pragma once

#include "model/simulation/frame.h"

namespace sandtable {

/// What a unit publishes about itself, for anything that should move with it.
struct UnitSignals {
    float distance; ///< Metres run so far.
    float speed;    ///< m/s.
    float aimYaw;   ///< Degrees from its heading to its target; 0 without one.
    float aimPitch; ///< Degrees above the horizon; 0 without a target.
    float reload;   ///< From 0 just after a shot to 1 at the next.
    bool isFiring;  ///< It is attacking a target.
    float health;   ///< As a share of what it began with.
    float altitude; ///< Metres above the ground.
    float time;     ///< Seconds since the battle began.
};

UnitSignals signalsOf(const Battle& battle, const Frame& frame, UnitNumber unit);

} // namespace sandtable
