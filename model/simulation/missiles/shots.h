#pragma once

#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

// Rule 8: firing, and the flight of shots.

namespace sandtable {

/// What a shot has hit, if not the ground or nothing.
struct HitResult {
    UnitNumber unit = noUnit;
    PartNumber part = noPart;
};

/// Whether the unit would fire in this step, were it on target.
inline bool isAboutToFire(const StepInput& input, UnitNumber unit) {
    return input.previous.units.untilShot[unit] <= input.battle.stepSeconds;
}

/// The unit's muzzle if it has one that is posed, and else its shoulder.
glm::vec3 startOfShot(const StepInput& input, UnitNumber unit);

/// A shot as it leaves. A lobbed one comes down through the point that a straight one would reach
/// at that distance.
Shot shotAlong(glm::vec3 direction, glm::vec3 start, float distance, const Stats& stats,
               UnitNumber shooter);

/// Runs the reload of a unit that is attacking in `next`, and adds any shots that it fires.
void fire(const StepInput& input, UnitNumber unit, const Move& move, Units& next,
          std::vector<Shot>& shots);

/// Moves the shot on by one step.
HitResult fly(const StepInput& input, Shot& shot);

} // namespace sandtable
