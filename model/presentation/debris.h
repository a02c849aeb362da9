#pragma once

#include "model/core/hash_rng.h"
#include "model/geometry/bounds.h"

#include <glm/glm.hpp>

namespace sandtable {

/// How a piece that stood in those bounds has moved that long after it was torn off. It is thrown a
/// little away from `centre`, and comes to lie flat at the height `ground`. It collides with
/// nothing.
glm::mat4 debrisMatrix(const Bounds& piece, glm::vec3 centre, float ground, HashRng rng,
                       float seconds);

} // namespace sandtable
