#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include <vector>

namespace sandtable {

template <class T> T between(T from, T to, float share) {
    return from + (to - from) * share;
}

inline glm::quat between(glm::quat from, glm::quat to, float share) {
    return glm::normalize(glm::slerp(from, to, share));
}

inline std::vector<glm::vec3> between(std::vector<glm::vec3> from, const std::vector<glm::vec3>& to,
                                      float share) {
    for (std::size_t point = 0; point < from.size(); ++point) {
        from[point] = between(from[point], to[point], share);
    }
    return from;
}

} // namespace sandtable
