#pragma once

#include "model/animation/pose.h"

#include <span>

namespace sandtable {

/// An arm or a leg: two bones with a hinge between them.
struct Limb {
    int upper = 0;
    int lower = 0;
    std::optional<int> end{}; ///< The hand or the foot. It need not be a descendant of `lower`.
    glm::vec3 tip{0};         ///< The wrist or the ankle, in the space of `lower`.
};

/// Returns the shortest rotation from one direction to another. Either may be of any length.
SANDTABLE_API glm::quat rotationBetween(glm::vec3 from, glm::vec3 to);

/// Edits a pose that is held as each node's matrix in the model's space. A node's descendants move
/// with it. The model and the matrices must outlive this object.
class SANDTABLE_API PoseEditor {
public:
    PoseEditor(const Model& model, std::vector<glm::mat4>& nodes)
        : m_model(model), m_nodes(nodes) {}

    [[nodiscard]] glm::vec3 positionOf(int node) const { return m_nodes[node][3]; }
    [[nodiscard]] std::span<const glm::mat4> matrices() const { return m_nodes; }
    [[nodiscard]] glm::quat rotationOf(int node) const;
    [[nodiscard]] glm::vec3 tipOf(const Limb& limb) const;
    /// The limb's length when it is straight.
    [[nodiscard]] float lengthOf(const Limb& limb) const;
    /// The node's transform relative to its parent.
    [[nodiscard]] Transform localOf(int node) const;

    /// Multiplies the matrices of the node and its descendants by `change`, from the left.
    void transform(int node, const glm::mat4& change);
    void move(int node, glm::vec3 by);
    /// Turns the node about its own origin.
    void turn(int node, glm::quat by);
    void turnTo(int node, glm::quat rotation);

    /// Bends the limb so that its tip comes as near to the target as it can, by two-bone inverse
    /// kinematics. The hinge juts as it did, or towards `pole` if the limb was nearly straight. The
    /// hand or the foot keeps its rotation.
    void reach(const Limb& limb, glm::vec3 target, glm::vec3 pole);

private:
    const Model& m_model;
    std::vector<glm::mat4>& m_nodes;
};

} // namespace sandtable
