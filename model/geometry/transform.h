#pragma once

#include "model/platform/export.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace sandtable {

/// A transform that scales, then rotates, then translates.
struct SANDTABLE_API Transform {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    /// Returns the nearest transform to an affine matrix. Shear is lost.
    static Transform fromMatrix(const glm::mat4& matrix);
    [[nodiscard]] glm::mat4 matrix() const;

    bool operator==(const Transform&) const = default;
};

/// Interpolates two transforms. A `fraction` of 0 gives `from`, and 1 gives `to`.
SANDTABLE_API Transform blend(const Transform& from, const Transform& to, float fraction);

} // namespace sandtable
