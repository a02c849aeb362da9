#pragma once

#include <glm/glm.hpp>

#include <vector>

namespace sandtable {

/// Returns the 24 rotations that take each axis onto an axis, starting with the identity.
inline std::vector<glm::mat3> axisRotations() {
    std::vector<glm::mat3> rotations;
    const auto direction = [](int number) {
        return glm::mat3(1)[number % 3] * (number < 3 ? 1.0F : -1.0F);
    };
    for (int x = 0; x < 6; ++x) {
        for (int y = 0; y < 6; ++y) {
            if (x % 3 != y % 3) {
                rotations.emplace_back(direction(x), direction(y),
                                       glm::cross(direction(x), direction(y)));
            }
        }
    }
    return rotations;
}

} // namespace sandtable
