#pragma once

#include "model/platform/export.h"

#include <glm/vec3.hpp>

namespace sandtable {

/// Returns meadow green in linear RGB, turning to dry grass in patches and on heights, and to rock
/// on steep slopes. `size` is the terrain's.
SANDTABLE_API glm::vec3 groundColor(glm::vec3 position, glm::vec3 normal, float size);

} // namespace sandtable
