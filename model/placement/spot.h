#pragma once

#include <glm/vec2.hpp>

namespace sandtable {

/// Where one unit starts.
struct Spot {
    glm::vec2 position;
    float heading = 0;

    bool operator==(const Spot&) const = default;
};

} // namespace sandtable
