#pragma once

#include "model/simulation/shared/move.h"
#include "model/simulation/shared/step_input.h"

// Firing, and the flight of shots.

namespace sandtable {

/// The unit or the part that a shot has hit. Both are none for the ground or a miss.
struct HitResult {
    UnitNumber unit = noUnit;
    PartNumber part = noPart;
};

/// Whether the unit would fire in this step if it were on target.
inline bool isAboutToFire(const StepInput& input, UnitNumber unit) {
    return input.previous.units.untilShot[unit] <= input.battle.stepSeconds;
}

/// Where the unit's shots start: its muzzle if chains or curves pose one, and otherwise its
/// shoulder.
glm::vec3 startOfShot(const StepInput& input, UnitNumber unit);

/// Makes a new shot. A lobbed shot comes down through the point that a straight one would reach at
/// `distance`.
Shot shotAlong(glm::vec3 direction, glm::vec3 start, float distance, const Stats& stats,
               UnitNumber shooter);

/// Runs the reload of a unit that is attacking in `next`, and adds any shots that it fires. If a
/// loaded shot must wait for its chain, it adds the unit to `waiting`.
void fire(const StepInput& input, UnitNumber unit, const Move& move, Units& next,
          std::vector<Shot>& shots, std::vector<UnitNumber>& waiting);

/// Moves the shot on by one step.
HitResult fly(const StepInput& input, Shot& shot);

/// The area that the unit's army is ordered to shoot at, if there is one.
std::optional<Circle> orderedAreaOf(const Battle& battle,
                                    std::span<const FormationState> formations, UnitNumber unit);

} // namespace sandtable
