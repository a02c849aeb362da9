#pragma once

#include <assimp/types.h>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <QString>

namespace sandtable::models {

inline QString convert(const aiString& text) {
    return QString::fromUtf8(text.C_Str());
}

inline glm::vec3 convert(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

inline glm::quat convert(const aiQuaternion& rotation) {
    return glm::normalize(glm::quat(rotation.w, rotation.x, rotation.y, rotation.z));
}

inline glm::mat4 convert(const aiMatrix4x4& rowMajor) {
    return glm::transpose(glm::make_mat4(&rowMajor.a1));
}

} // namespace sandtable::models
