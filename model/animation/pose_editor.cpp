#include "model/animation/pose_editor.h"

#include <glm/gtc/matrix_transform.hpp>

#include <QVarLengthArray>

namespace sandtable {

glm::quat rotationBetween(glm::vec3 from, glm::vec3 to) {
    return glm::length(from) > 0 && glm::length(to) > 0
               ? glm::quat(glm::normalize(from), glm::normalize(to))
               : glm::quat(1, 0, 0, 0);
}

glm::quat PoseEditor::rotationOf(int node) const {
    return Transform::fromMatrix(m_nodes[node]).rotation;
}

glm::vec3 PoseEditor::tipOf(const Limb& limb) const {
    return m_nodes[limb.lower] * glm::vec4(limb.tip, 1);
}

float PoseEditor::lengthOf(const Limb& limb) const {
    return glm::distance(positionOf(limb.upper), positionOf(limb.lower)) +
           glm::distance(positionOf(limb.lower), tipOf(limb));
}

Transform PoseEditor::localOf(int node) const {
    const int parent = m_model.nodes[node].parent;
    return Transform::fromMatrix(parent < 0 ? m_nodes[node]
                                            : glm::inverse(m_nodes[parent]) * m_nodes[node]);
}

void PoseEditor::transform(int node, const glm::mat4& change) {
    QVarLengthArray<bool, 256> isWithin(std::ssize(m_nodes));
    for (int each = node; each < std::ssize(m_nodes); ++each) {
        const int parent = m_model.nodes[each].parent;
        isWithin[each] = each == node || (parent >= node && isWithin[parent]);
        if (isWithin[each]) {
            m_nodes[each] = change * m_nodes[each];
        }
    }
}

void PoseEditor::move(int node, glm::vec3 by) {
    transform(node, glm::translate(glm::mat4(1), by));
}

void PoseEditor::turn(int node, glm::quat by) {
    transform(node, Transform{positionOf(node) - by * positionOf(node), by}.matrix());
}

void PoseEditor::turnTo(int node, glm::quat rotation) {
    turn(node, glm::normalize(rotation * glm::conjugate(rotationOf(node))));
}

void PoseEditor::reach(const Limb& limb, glm::vec3 target, glm::vec3 pole) {
    const glm::vec3 root = positionOf(limb.upper);
    const glm::vec3 hinge = positionOf(limb.lower);
    const glm::vec3 tip = tipOf(limb);
    const float upper = glm::distance(root, hinge);
    const float lower = glm::distance(hinge, tip);
    if (!(upper * lower * glm::distance(root, target) * glm::distance(root, tip) > 0)) {
        return;
    }
    const glm::mat4 end = m_nodes[limb.end.value_or(limb.lower)];
    const glm::vec3 along = glm::normalize(target - root);
    const float span =
        std::clamp(glm::distance(root, target),
                   std::abs(upper - lower) + 1e-3F * std::min(upper, lower), upper + lower);
    const auto across = [](glm::vec3 vector, glm::vec3 axis) {
        return vector - axis * glm::dot(vector, axis);
    };
    const glm::vec3 jut = across(hinge - root, glm::normalize(tip - root)) + pole * 0.05F * upper;
    const glm::vec3 aside = across(rotationBetween(tip - root, along) * jut, along);
    const float ahead = (upper * upper - lower * lower + span * span) / (2 * span);
    const float out = std::sqrt(std::max(0.0F, upper * upper - ahead * ahead));
    turn(limb.upper, rotationBetween(hinge - root, along * ahead + aside * out /
                                                                       std::max(glm::length(aside),
                                                                                1e-9F * upper)));
    const glm::vec3 bent = positionOf(limb.lower);
    turn(limb.lower, rotationBetween(tipOf(limb) - bent, root + along * span - bent));
    if (limb.end && glm::determinant(m_nodes[*limb.end]) != 0) {
        transform(*limb.end, glm::translate(glm::mat4(1), tipOf(limb) - tip) * end *
                                 glm::inverse(m_nodes[*limb.end]));
    }
}

} // namespace sandtable
