#pragma once

#include "model/battle/frame.h"
#include "model/geometry/transform.h"

// Where a unit's model stands. The step needs this, since a shot leaves from the posed muzzle.
// Whatever draws or exports a unit asks `UnitPose` instead.

namespace sandtable {

/// The shortest turn that takes +Y to the normal, which must point upwards.
inline glm::quat leanTo(glm::vec3 normal) {
    return glm::normalize(glm::quat(1 + normal.y, glm::cross(glm::vec3(0, 1, 0), normal)));
}

constexpr float secondsToHaveFallen = 0.5F;

/// How far the unit has fallen: 0 while it lives, rising to 1 in that time after it dies.
float fallenShare(const Battle& battle, const Frame& frame, UnitNumber unit);

/// `bodyTransform` for that `fallenShare`, without any toppling or pitching.
Transform uprightTransform(const Battle& battle, const Frame& frame, UnitNumber unit, float fallen);

/// Takes the unit's model to its place: scaled to metres, turned, and leaning with the ground.
/// A dead soldier without a death clip topples backwards. A unit that kneels or is being built
/// without a clip or a chain for that is squashed.
Transform bodyTransform(const Battle& battle, const Frame& frame, UnitNumber unit);

/// The world position of the muzzle node of a unit with chains or curves. The unit must have such a
/// node.
glm::vec3 muzzleOf(const Battle& battle, const Frame& frame, UnitNumber unit);

} // namespace sandtable
