#pragma once

#include <glm/vec3.hpp>

#include <optional>

namespace sandtable {

/// The share of a segment at which it enters an upright cylinder standing on `feet`, if it does.
std::optional<float> enterCylinder(glm::vec3 from, glm::vec3 to, glm::vec3 feet, float radius,
                                   float height);

} // namespace sandtable
