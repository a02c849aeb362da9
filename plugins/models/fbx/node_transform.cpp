#include "plugins/models/fbx/node_transform.h"

#include "model/geometry/trigonometry.h"

namespace sandtable::models::fbx {
namespace {

/// `order` is the file's `RotationOrder`: XYZ, XZY, YZX, YXZ, ZXY or ZYX. The first axis turns
/// first.
glm::dquat eulerRotation(glm::dvec3 degrees, int order = 0) {
    constexpr std::array<std::array<int, 3>, 6> orders{
        {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};
    glm::dquat rotation(1, 0, 0, 0);
    for (const int axis : orders[order]) {
        if (degrees[axis] != 0) {
            rotation = rotationAbout(glm::dmat3(1)[axis], degrees[axis]) * rotation;
        }
    }
    return rotation;
}

/// Returns a property that numbers one of `count` choices, or `otherwise` if it names none.
int choiceOf(const Object& object, const char* key, int count, int otherwise) {
    const double number = object.number(key, otherwise);
    return number >= 0 && number < count ? static_cast<int>(number) : otherwise;
}

/// Returns the scale that a node has along its own axes, apart from any that it inherits as a
/// product of matrices.
glm::dvec3 accumulatedScale(const std::vector<SceneNode>& nodes, int node,
                            const std::function<TransformProperties(int)>& propertiesOf) {
    using enum TransformProperties::Inheritance;
    glm::dvec3 scale(1);
    for (bool counts = true; node > 0; node = nodes[node].parent) {
        scale *= counts ? propertiesOf(node).scaling : glm::dvec3(1);
        if (nodes[node].properties.inheritance == Whole) {
            break;
        }
        counts = nodes[node].properties.inheritance == AlongOwnAxes;
    }
    return scale;
}

} // namespace

const std::array<TransformProperties::Name, 9> TransformProperties::names{
    {{"Lcl Translation", &TransformProperties::translation},
     {"Lcl Rotation", &TransformProperties::rotation},
     {"Lcl Scaling", &TransformProperties::scaling},
     {"RotationOffset", &TransformProperties::rotationOffset},
     {"RotationPivot", &TransformProperties::rotationPivot},
     {"PreRotation", &TransformProperties::preRotation},
     {"PostRotation", &TransformProperties::postRotation},
     {"ScalingOffset", &TransformProperties::scalingOffset},
     {"ScalingPivot", &TransformProperties::scalingPivot}}};

TransformProperties::TransformProperties(const Object& model)
    : rotationOrder(choiceOf(model, "RotationOrder", 6, 0)),
      isRotationActive(model.number("RotationActive", 1) != 0 &&
                       model.number("RotationSpaceForLimitOnly", 0) == 0),
      inheritance(static_cast<Inheritance>(choiceOf(model, "InheritType", 3, 1))) {
    for (const auto& [key, member] : names) {
        this->*member = model.vector(key, this->*member);
    }
}

Transform TransformProperties::folded() const {
    const glm::dquat turn = isRotationActive ? eulerRotation(preRotation) *
                                                   eulerRotation(rotation, rotationOrder) *
                                                   glm::conjugate(eulerRotation(postRotation))
                                             : eulerRotation(rotation);
    const glm::dvec3 position =
        translation + rotationOffset + rotationPivot +
        turn * (scalingOffset + scalingPivot * (1.0 - scaling) - rotationPivot);
    return {position, glm::quat(turn), scaling};
}

bool LocalTransform::isSheared() const {
    return glm::distance(parentScale, glm::vec3(parentScale.x)) > 1e-4F * std::abs(parentScale.x);
}

glm::mat4 LocalTransform::matrix() const {
    glm::mat4 result = own.matrix();
    for (int axis = 0; axis < 3; ++axis) {
        result[axis] /= glm::vec4(parentScale, 1);
    }
    return result;
}

Transform LocalTransform::transform() const {
    return {own.translation, own.rotation, own.scale / parentScale};
}

LocalTransform localTransformOf(const std::vector<SceneNode>& nodes, int node,
                                const std::function<TransformProperties(int)>& propertiesOf) {
    LocalTransform local{propertiesOf(node).folded()};
    if (nodes[node].properties.inheritance != TransformProperties::Inheritance::Whole) {
        const glm::vec3 parents = accumulatedScale(nodes, nodes[node].parent, propertiesOf);
        if (parents.x * parents.y * parents.z != 0) {
            local.own.scale = accumulatedScale(nodes, node, propertiesOf);
            local.parentScale = parents;
        }
    }
    return local;
}

glm::mat4 geometricMatrixOf(const Object& model) {
    return Transform{model.vector("GeometricTranslation", glm::dvec3(0)),
                     glm::quat(eulerRotation(model.vector("GeometricRotation", glm::dvec3(0)))),
                     model.vector("GeometricScaling", glm::dvec3(1))}
        .matrix();
}

glm::mat3 axesOf(const Object& settings) {
    const auto directionOf = [&](const QByteArray& key, int axis, double sign) {
        return glm::mat3(1)[choiceOf(settings, key, 3, axis)] *
               (settings.number(key + "Sign", sign) < 0 ? -1.0F : 1.0F);
    };
    const glm::vec3 up = directionOf("UpAxis", 1, 1);
    const glm::vec3 front =
        up.z == 0 ? directionOf("FrontAxis", 2, 1) : directionOf("FrontAxis", 1, -1);
    const glm::mat3 axes(directionOf("CoordAxis", 0, 1), up, front);
    return glm::determinant(axes) == 0 ? glm::mat3(1) : axes;
}

} // namespace sandtable::models::fbx
