#include "model/geometry/intersection.h"

#include "model/geometry/heading.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace sandtable {

std::optional<float> intersectCylinder(glm::vec3 from, glm::vec3 to, glm::vec3 base, float radius,
                                       float height) {
    const glm::vec3 start = from - base;
    const glm::vec3 path = to - from;
    float enter = 0;
    float leave = 1;
    const auto narrow = [&](float a, float b) {
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
    };

    const float across = squaredLength(onGround(path));
    const float closest = across > 0 ? -glm::dot(onGround(start), onGround(path)) / across : 0;
    const float inside = radius * radius - squaredLength(onGround(start + path * closest));
    if (inside < 0) {
        return std::nullopt;
    }
    if (across > 0) {
        const float halfChord = std::sqrt(inside / across);
        narrow(closest - halfChord, closest + halfChord);
    }
    if (path.y != 0) {
        narrow(-start.y / path.y, (height - start.y) / path.y);
    } else if (start.y < 0 || start.y > height) {
        return std::nullopt;
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

} // namespace sandtable
