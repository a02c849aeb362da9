#pragma once

#include "model/simulation/shared/step_input.h"

#include <functional>

// Whether the ground lets a unit's shots through. Only aims that are in range are tested.
namespace sandtable {

/// Whether a shot at the point would end in the ground, too far from the point to do harm there.
bool groundBlocksShot(const StepInput& input, UnitNumber unit, glm::vec3 point);

/// Whether neither the ground nor a building would stop a shot at the enemy.
bool isInLineOfFire(const StepInput& input, UnitNumber unit, UnitNumber enemy);

/// Returns an enemy that `isInRange` and that neither the ground nor a building hides, or none. It
/// prefers the unit's last target, and then the nearest. If many enemies are hidden, only the
/// nearest few are tried, with a few random others on each step.
UnitNumber enemyInLineOfFire(const StepInput& input, const SpatialEntry& self, float range,
                             float verticalReach, const std::function<bool(UnitNumber)>& isInRange);

} // namespace sandtable
