#pragma once

#include "model/core/random.h"

#include <glm/vec2.hpp>

#include <functional>
#include <vector>

namespace sandtable {

/// Up to `count` random points in the rectangle from (0, 0) to `size`, all where `allows` says, no
/// two nearer than `spacing`. Fewer come back only when no more fit. While there is room to spare,
/// raising the count adds points and moves none.
std::vector<glm::vec2> scatter(glm::vec2 size, int count, float spacing, Dice dice,
                               const std::function<bool(glm::vec2)>& allows);

} // namespace sandtable
