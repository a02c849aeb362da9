#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include <vector>

namespace sandtable {

/// Interpolates linearly. A `fraction` of 0 gives `from`, and 1 gives `to`.
template <class T> T interpolate(T from, T to, float fraction) {
    return from + (to - from) * fraction;
}

inline glm::quat interpolate(glm::quat from, glm::quat to, float fraction) {
    return glm::normalize(glm::slerp(from, to, fraction));
}

inline std::vector<glm::vec3> interpolate(std::vector<glm::vec3> from,
                                          const std::vector<glm::vec3>& to, float fraction) {
    for (std::size_t point = 0; point < from.size(); ++point) {
        from[point] = interpolate(from[point], to[point], fraction);
    }
    return from;
}

} // namespace sandtable
