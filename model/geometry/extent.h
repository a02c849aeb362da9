#pragma once

#include "model/geometry/axes.h"

#include <glm/common.hpp>

#include <algorithm>

namespace sandtable {

/// A turned rectangle on the ground, whose middle is the origin of its axes.
struct Extent {
    /// Half of its size along the side and the forward of other axes.
    [[nodiscard]] glm::vec2 halfSizeIn(const Axes& other) const {
        const glm::vec2 turn = glm::abs(Axes{{}, other.forward}.toLocal(axes.forward));
        return {half.x * turn.y + half.y * turn.x, half.x * turn.x + half.y * turn.y};
    }
    /// The gaps to another extent along this one's side and forward; negative where they overlap.
    [[nodiscard]] glm::vec2 gapsTo(const Extent& other) const {
        return glm::abs(axes.toLocal(other.axes.origin)) - half - other.halfSizeIn(axes);
    }
    /// Close to the distance between the two, and never more.
    [[nodiscard]] float distanceTo(const Extent& other) const {
        return std::max(glm::length(glm::max(gapsTo(other), 0.0F)),
                        glm::length(glm::max(other.gapsTo(*this), 0.0F)));
    }

    Axes axes{{0, 0}, {0, 1}};
    glm::vec2 half{0};
};

} // namespace sandtable
