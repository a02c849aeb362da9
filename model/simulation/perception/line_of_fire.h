#pragma once

#include "model/simulation/shared/step_input.h"

#include <functional>

// Whether the ground lets a unit's shots through. It is asked only about what is in range.
namespace sandtable {

/// Whether a shot at the point would end in the ground, too far from the point to do harm there.
bool groundBlocksShot(const StepInput& input, UnitNumber unit, glm::vec3 point);

/// An enemy that `isInRange` and that neither the ground nor a building hides, or none. It is the
/// unit's last target if that will do, and else the nearest. Behind a crowd of hidden enemies only
/// a few are tried, and others on each step.
UnitNumber enemyInLineOfFire(const StepInput& input, const SpatialEntry& self, float range,
                             float reach, const std::function<bool(UnitNumber)>& isInRange);

} // namespace sandtable
