#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace sandtable {

/// A frame of reference on the ground. Its local y points along `forward`, and its x to the side.
struct Axes {
    glm::vec2 origin;
    glm::vec2 forward;

    [[nodiscard]] glm::vec2 side() const { return {forward.y, -forward.x}; }
    [[nodiscard]] glm::vec2 toWorld(glm::vec2 local) const {
        return origin + side() * local.x + forward * local.y;
    }
    [[nodiscard]] glm::vec2 toLocal(glm::vec2 point) const {
        return {glm::dot(point - origin, side()), glm::dot(point - origin, forward)};
    }

    bool operator==(const Axes&) const = default;
};

} // namespace sandtable
