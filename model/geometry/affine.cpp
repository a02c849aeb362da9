#include "model/geometry/affine.h"

#include "model/geometry/axis_rotations.h"

#include <Eigen/LU>
#include <Eigen/SVD>
#include <glm/gtc/type_ptr.hpp>

namespace sandtable {

Affine Affine::fromMatrix(const glm::mat4& matrix) {
    const Transform nearest = Transform::fromMatrix(matrix);
    const glm::mat3 axes(matrix);
    const glm::mat3 nearestAxes(nearest.matrix());
    const Eigen::Map<const Eigen::Matrix3f> linear(glm::value_ptr(axes));
    if (linear.isApprox(Eigen::Map<const Eigen::Matrix3f>(glm::value_ptr(nearestAxes)), 2e-6F)) {
        return {nearest};
    }
    const Eigen::JacobiSVD<Eigen::Matrix3f> parts(linear,
                                                  Eigen::ComputeFullU | Eigen::ComputeFullV);
    glm::vec3 scale = glm::make_vec3(parts.singularValues().data());
    // U or V may contain a reflection, which is moved into the scale.
    const auto rotationOf = [&](Eigen::Matrix3f rotation) {
        if (rotation.determinant() < 0) {
            rotation.col(2) *= -1;
            scale.z *= -1;
        }
        return glm::normalize(glm::quat_cast(glm::make_mat3(rotation.data())));
    };
    const glm::quat outer = rotationOf(parts.matrixU());
    const glm::quat inner = glm::conjugate(rotationOf(parts.matrixV()));
    return {{nearest.translation, outer, scale}, inner};
}

Affine Affine::withInnerNear(glm::quat rotation) const {
    const glm::mat3 order = std::ranges::max(axisRotations(), {}, [&](const glm::mat3& each) {
        return std::abs(glm::dot(glm::quat_cast(each) * inner, rotation));
    });
    const glm::quat turn = glm::quat_cast(order);
    return {{outer.translation, outer.rotation * glm::conjugate(turn),
             glm::matrixCompMult(order, order) * outer.scale},
            turn * inner};
}

} // namespace sandtable
