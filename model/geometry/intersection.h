#pragma once

#include <glm/vec3.hpp>

#include <optional>

namespace sandtable {

/// Returns the fraction of the segment at which it enters an upright cylinder, or none if it
/// misses. `base` is the centre of the cylinder's bottom face.
std::optional<float> enterCylinder(glm::vec3 from, glm::vec3 to, glm::vec3 base, float radius,
                                   float height);

} // namespace sandtable
