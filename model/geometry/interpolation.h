#pragma once

#include "model/geometry/heading.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include <vector>

namespace sandtable {

/// Interpolates linearly. A `fraction` of 0 gives `from`, and 1 gives `to`.
template <class T> T interpolate(T from, T to, float fraction) {
    return from + (to - from) * fraction;
}

/// Turns the shorter way, at an even rate.
inline glm::quat interpolate(glm::quat from, glm::quat to, float fraction) {
    const float signedCosine = glm::dot(from, to);
    const float along = std::abs(signedCosine);
    glm::vec2 weights(1 - fraction, fraction);
    // Within about 1°, the straight line is as close to the arc as a float can tell.
    if (along < 0.99997F) {
        weights *= headingOf({std::sqrt(1 - along * along), along});
        weights = {directionOf(weights.x).x, directionOf(weights.y).x};
    }
    return glm::normalize(from * weights.x + to * (signedCosine < 0 ? -weights.y : weights.y));
}

inline std::vector<glm::vec3> interpolate(std::vector<glm::vec3> from,
                                          const std::vector<glm::vec3>& to, float fraction) {
    for (std::size_t point = 0; point < from.size(); ++point) {
        from[point] = interpolate(from[point], to[point], fraction);
    }
    return from;
}

} // namespace sandtable
