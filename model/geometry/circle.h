#pragma once

#include "model/geometry/heading.h"

namespace sandtable {

/// A circle on the ground.
struct Circle {
    [[nodiscard]] bool contains(glm::vec2 point) const {
        return squaredLength(point - centre) <= squared(radius);
    }

    glm::vec2 centre{0};
    float radius = 0;

    bool operator==(const Circle&) const = default;
};

} // namespace sandtable
