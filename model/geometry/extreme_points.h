#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace sandtable {

/// Returns the farthest of the points in each of 26 directions, without repeats. Their hull is a
/// cheap stand-in for that of all the points, of which there must be one at least.
inline std::vector<glm::vec3> extremePointsOf(std::span<const glm::vec3> points) {
    std::vector<glm::vec3> extremes;
    for (int number = 0; number < 27; ++number) {
        const glm::vec3 direction(glm::ivec3(number % 3, number / 3 % 3, number / 9) - 1);
        const glm::vec3 point = std::ranges::max(
            points, {}, [direction](glm::vec3 each) { return glm::dot(each, direction); });
        if (direction != glm::vec3(0) && std::ranges::count(extremes, point) == 0) {
            extremes.push_back(point);
        }
    }
    return extremes;
}

} // namespace sandtable
