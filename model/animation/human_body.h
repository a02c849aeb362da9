#pragma once

#include "model/animation/humanoid.h"
#include "model/animation/pose_editor.h"
#include "model/geometry/bounds.h"

namespace sandtable {

/// A point that a node carries.
struct NodePoint {
    int node = 0;
    glm::vec3 point{0}; ///< In the node's space.

    /// `nodes` holds each node's matrix, and the result is in the same space.
    [[nodiscard]] glm::vec3 in(std::span<const glm::mat4> nodes) const {
        return nodes[node] * glm::vec4(point, 1);
    }
};

/// A piece of a humanoid that moves as one rigid body.
struct BodyPart {
    enum class Kind { Pelvis, Torso, Head, UpperArm, Forearm, Thigh, Shin, Foot, Held };

    Kind kind = Kind::Pelvis;
    int node = 0;
    std::optional<int> parent{};   ///< The part that it is jointed to. A held thing has none.
    glm::quat rest{1, 0, 0, 0};    ///< The node's rotation in the model's space, at rest.
    std::vector<glm::vec3> hull{}; ///< Its outermost points, in the node's space.
};

/// The flat face of a shield. The vectors are in the space of the centre's node.
struct ShieldFace {
    NodePoint centre;
    glm::vec3 outwards;
    std::array<glm::vec3, 2> halfSides;
};

/// A humanoid's limbs and solid parts, measured from its skeleton and its mesh.
struct SANDTABLE_API HumanBody {
    /// The humanoid must be whole. `toUpright` is as for `findHumanoid`.
    HumanBody(const Model& model, const Humanoid& humanoid,
              const glm::mat3& toUpright = glm::mat3(1));

    /// Adds `offset` to every node's index, for a model that has been appended to another.
    void shiftNodes(int offset);

    /// The box round the figure in a pose, not counting held things.
    [[nodiscard]] Bounds boundsIn(std::span<const glm::mat4> nodes) const;

    /// The point midway between the hip joints.
    [[nodiscard]] glm::vec3 crotchIn(std::span<const glm::mat4> nodes) const;

    int hips = 0;
    int waist = 0; ///< The child of the hips that carries the upper body.
    int chest = 0;
    std::array<Limb, 2> arms; ///< The left comes before the right, as in the next two.
    std::array<Limb, 2> legs;
    /// The front of each sole. None unless the figure has feet and they stand on the ground.
    std::optional<std::array<NodePoint, 2>> toes;
    std::vector<BodyPart> parts; ///< Each comes after its parent.
    /// For each node, the index of the part that carries it.
    std::vector<std::optional<int>> partOfNode;
    std::optional<ShieldFace> shield;
    float legLength = 0; ///< In the model's units.
    bool holdsBow = false;
    bool isMounted = false; ///< The figure is not all of the model, but sits on the rest of it.
};

} // namespace sandtable
