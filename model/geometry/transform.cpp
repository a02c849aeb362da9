#include "model/geometry/transform.h"

#include "model/geometry/interpolation.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {

Transform Transform::fromMatrix(const glm::mat4& matrix) {
    Transform transform{.translation = glm::vec3(matrix[3])};
    glm::mat3 axes(matrix);
    const float handedness = glm::determinant(axes) < 0 ? -1.0F : 1.0F;
    for (int axis = 0; axis < 3; ++axis) {
        transform.scale[axis] = glm::length(axes[axis]) * (axis == 0 ? handedness : 1);
        axes[axis] =
            transform.scale[axis] == 0 ? glm::mat3(1)[axis] : axes[axis] / transform.scale[axis];
    }
    transform.rotation = glm::normalize(glm::quat_cast(axes));
    return transform;
}

glm::mat4 Transform::matrix() const {
    glm::mat4 result = glm::scale(glm::mat4_cast(rotation), scale);
    result[3] = glm::vec4(translation, 1);
    return result;
}

Transform blend(const Transform& from, const Transform& to, float fraction) {
    return {interpolate(from.translation, to.translation, fraction),
            interpolate(from.rotation, to.rotation, fraction),
            interpolate(from.scale, to.scale, fraction)};
}

} // namespace sandtable
