#pragma once

#include "model/battle/frame.h"

// Shots that fly under gravity, without drag.
namespace sandtable {

/// The velocity at which a shot leaves `start` to pass through `aim`. It takes the flattest arc
/// that `shotSpeed` allows, or a higher and slower one if `lob` asks for it. A shot at an aim that
/// is out of reach leaves at 45°, and falls short.
glm::vec3 launchVelocity(glm::vec3 start, glm::vec3 aim, const Stats& stats);

/// Makes a new shot that leaves with that velocity.
Shot arcShot(glm::vec3 velocity, glm::vec3 start, UnitNumber shooter);

} // namespace sandtable
