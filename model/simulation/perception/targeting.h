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
    bool isOrdered = false;      ///< An order has the unit close in on the spot and fire at it.

    [[nodiscard]] bool exists() const { return target != noUnit || part != noPart || isOrdered; }
};

/// Chooses the nearest enemy in view, or else a part that hides an enemy and that the unit can
/// break. A unit that has an `orderedPart` chooses that. Call it after `acquireTargets`.
Aim chooseAim(const UnitContext& context, PartNumber orderedPart);

/// Chooses a man of that army who is in range, so that the shots of many spread over all of it. An
/// enemy who is close by comes first. The aim has no target if nobody is found.
Aim chooseAimAtArmy(const UnitContext& context, ArmyNumber army);

/// Chooses which of `parts` the unit bombards, or none if all are down.
PartNumber choosePartToBombard(const UnitContext& context, PartRange parts);

/// Chooses the nearest enemy at any distance, if there is one, for a unit that sees none.
UnitNumber choosePursuitTarget(const UnitContext& context);

} // namespace sandtable
