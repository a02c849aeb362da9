#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <limits>
#include <span>
#include <vector>

namespace sandtable {

/// An axis-aligned box, empty until a point is added.
struct Bounds {
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    void add(glm::vec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    void add(const Bounds& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }

    /// Returns the eight corners. A corner's index is the sum of 1 for high x, 2 for y and 4 for z.
    [[nodiscard]] std::vector<glm::vec3> corners() const {
        std::vector<glm::vec3> all(8);
        for (int corner = 0; corner < 8; ++corner) {
            all[corner] = glm::mix(low, high, glm::bvec3(corner & 1, corner & 2, corner & 4));
        }
        return all;
    }
    [[nodiscard]] bool isEmpty() const { return low.x > high.x; }
    [[nodiscard]] glm::vec3 centre() const { return (low + high) / 2.0F; }
    [[nodiscard]] glm::vec3 size() const { return isEmpty() ? glm::vec3(0) : high - low; }
};

inline Bounds boundsOf(std::span<const glm::vec3> points) {
    Bounds bounds;
    for (const glm::vec3 point : points) {
        bounds.add(point);
    }
    return bounds;
}

} // namespace sandtable
