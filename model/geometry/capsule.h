#pragma once

#include "model/geometry/heading.h"

#include <glm/geometric.hpp>

// Long bodies on the ground. Each is a radius round an axis, which is given by the vector from its
// middle to one end.
namespace sandtable {

/// The point of an axis about the origin that is nearest to `point`.
inline glm::vec2 nearestOnAxis(glm::vec2 halfAxis, glm::vec2 point) {
    const float length2 = squaredLength(halfAxis);
    return length2 > 0 ? halfAxis * std::clamp(glm::dot(point, halfAxis) / length2, -1.0F, 1.0F)
                       : glm::vec2(0);
}

/// Close to the shortest vector from one axis to another, whose middle is `offset` away.
inline glm::vec2 offsetBetweenAxes(glm::vec2 own, glm::vec2 other, glm::vec2 offset) {
    if (squaredLength(own) + squaredLength(other) == 0) {
        return offset;
    }
    const glm::vec2 onOther = offset + nearestOnAxis(other, nearestOnAxis(own, offset) - offset);
    return onOther - nearestOnAxis(own, onOther);
}

} // namespace sandtable
