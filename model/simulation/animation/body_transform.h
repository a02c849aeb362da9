#pragma once

#include "model/battle/frame.h"
#include "model/geometry/transform.h"

// Where a unit's model stands. The step needs this, since a shot leaves from the posed muzzle.
// Whatever draws or exports a unit asks `UnitPose` instead.

namespace sandtable {

/// How far the unit has fallen: 0 while it lives, rising to 1 in the half second after it dies.
float fallenShare(const Battle& battle, const Frame& frame, UnitNumber unit);

/// Takes the unit's model to its place: scaled to metres, turned, and leaning with the ground.
/// A dead soldier without a death clip topples backwards. A unit that kneels or is being built
/// without a clip or a chain for that is squashed.
Transform bodyTransform(const Battle& battle, const Frame& frame, UnitNumber unit);

/// The world position of the muzzle node of a unit with chains or curves. The unit must have such a
/// node.
glm::vec3 muzzleOf(const Battle& battle, const Frame& frame, UnitNumber unit);

} // namespace sandtable
