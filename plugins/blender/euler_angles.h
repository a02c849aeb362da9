#pragma once

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/euler_angles.hpp>

namespace sandtable::blender {

/// Returns a rotation as Blender's XYZ Euler angles, in radians.
inline glm::vec3 eulerAnglesOf(const glm::quat& rotation) {
    glm::vec3 angles;
    glm::extractEulerAngleZYX(glm::mat4_cast(rotation), angles.z, angles.y, angles.x);
    return angles;
}

} // namespace sandtable::blender
