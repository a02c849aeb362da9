#pragma once

#include "model/simulation/shared/unit_context.h"

// Whom one unit fights.

namespace sandtable {

/// The enemy or the part of a building that a unit has chosen in one step.
struct Aim {
    UnitNumber target = noUnit;
    PartNumber part = noPart;
    glm::vec2 spot{0};           ///< Where the target or the part is, as (x, z).
    bool canFire = false;        ///< The aim is in range, and the ground is not in the way.
    bool isBehindGround = false; ///< The aim is in range, but the ground is in the way.

    [[nodiscard]] bool exists() const { return target != noUnit || part != noPart; }
};

/// Chooses the nearest enemy in view, or else a part that hides an enemy and that the unit can
/// break. A unit that has an `orderedPart` chooses that. Call it after `acquireTargets`.
Aim chooseAim(const UnitContext& context, PartNumber orderedPart);

/// Chooses which of `parts` the unit bombards, or none if all are down.
PartNumber choosePartToBombard(const UnitContext& context, PartRange parts);

/// Chooses the nearest enemy at any distance, if there is one, for a unit that sees none.
UnitNumber choosePursuitTarget(const UnitContext& context);

} // namespace sandtable
