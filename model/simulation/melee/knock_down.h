#pragma once

#include "model/simulation/shared/unit_context.h"

// What becomes of a unit that an enemy runs into.
namespace sandtable {

/// An impact that is hard enough to knock a unit down.
struct KnockDown {
    /// The least change of speed that does so, in m/s.
    static constexpr float leastSpeed = 3;

    UnitNumber victim = noUnit;
    UnitNumber by = noUnit;
    float speed = 0; ///< The victim's change of speed, in m/s.
};

/// Whether the unit has a target that it is heavy enough to ride down.
bool outweighs(const UnitContext& context, UnitNumber target);

/// Whether the unit still goes fast enough for its charge to carry on.
bool hasChargingSpeed(const UnitContext& context);

/// Throws the victim down for a few seconds, and wounds it by the speed.
void applyKnockDown(const Battle& battle, const KnockDown& knockDown, Frame& next);

} // namespace sandtable
