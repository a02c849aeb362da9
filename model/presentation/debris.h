#pragma once

#include "model/core/hash_rng.h"
#include "model/geometry/bounds.h"
#include "model/platform/export.h"

#include <glm/glm.hpp>

namespace sandtable {

/// The movement of a piece with the bounds `piece`, `seconds` after it broke off. The piece is
/// thrown a little away from `centre`, and comes to lie flat at the height `ground`. It collides
/// with nothing.
SANDTABLE_API glm::mat4 debrisMatrix(const Bounds& piece, glm::vec3 centre, float ground,
                                     HashRng rng, float seconds);

} // namespace sandtable
