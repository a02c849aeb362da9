#pragma once

#include "model/platform/export.h"

#include <glm/vec3.hpp>

#include <optional>

namespace sandtable {

/// Returns the fraction of the segment at which it enters an upright cylinder, or none if it
/// misses. `base` is the centre of the cylinder's bottom face.
SANDTABLE_API std::optional<float> intersectCylinder(glm::vec3 from, glm::vec3 to, glm::vec3 base,
                                                     float radius, float height);

} // namespace sandtable
