#pragma once

#include "model/geometry/transform.h"
#include "plugins/models/fbx/objects.h"

namespace sandtable::models::fbx {

/// The properties of an FBX model that make its transform. Angles are in degrees.
struct TransformProperties {
    /// The file's name for each of the vectors below, all of which can be animated.
    struct Name {
        const char* key;
        glm::dvec3 TransformProperties::*member;
    };
    static const std::array<Name, 9> names;

    /// How a node takes on its parent's scale. The numbers are those of `InheritType`.
    enum class Inheritance {
        AlongOwnAxes,     ///< The parent's scale is applied along the node's own axes.
        Whole,            ///< As a product of matrices.
        WithoutTheParent, ///< Maya's "segment scale compensate".
    };

    TransformProperties() = default;
    explicit TransformProperties(const Object& model);

    /// Returns the transform with its pivots, offsets, and pre- and post-rotation folded in.
    [[nodiscard]] Transform folded() const;

    glm::dvec3 translation{0};
    glm::dvec3 rotation{0};
    glm::dvec3 scaling{1};
    glm::dvec3 rotationOffset{0};
    glm::dvec3 rotationPivot{0};
    glm::dvec3 preRotation{0};
    glm::dvec3 postRotation{0};
    glm::dvec3 scalingOffset{0};
    glm::dvec3 scalingPivot{0};
    int rotationOrder = 0;
    bool isRotationActive = true; ///< Whether the order and the pre- and post-rotation apply.
    Inheritance inheritance = Inheritance::Whole;
};

/// A model of the file, as a node of the hierarchy.
struct SceneNode {
    const Object* object = nullptr;
    int parent = -1;
    TransformProperties properties{};
};

/// A node's transform, with what must be undone of its parent's scale.
struct LocalTransform {
    Transform own;
    glm::vec3 parentScale{1}; ///< Divides the node's axes, in its parent's space.

    /// Whether `matrix` has shear, which `Transform` cannot hold.
    [[nodiscard]] bool isSheared() const;
    [[nodiscard]] glm::mat4 matrix() const;
    /// Returns the same as `matrix`, if that has no shear.
    [[nodiscard]] Transform transform() const;
};

/// Returns a node's transform relative to its parent. `propertiesOf` gives any node's properties at
/// the moment in question.
LocalTransform localTransformOf(const std::vector<SceneNode>& nodes, int node,
                                const std::function<TransformProperties(int)>& propertiesOf);

/// Returns the transform that a model applies to its geometry, and not to its children.
glm::mat4 geometricMatrixOf(const Object& model);

/// Returns the directions that the file declares for right, up and front.
glm::mat3 axesOf(const Object& settings);

} // namespace sandtable::models::fbx
