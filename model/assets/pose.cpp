#include "model/assets/pose.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace sandtable {
Transform sampled(const NodeMotion& motion, float seconds, const Transform& rest) {
    if (!motion.matrix.times.empty()) {
        return Transform::fromMatrix(motion.matrix.at(seconds));
    }
    return {motion.translation.at(seconds, rest.translation),
            motion.rotation.at(seconds, rest.rotation), motion.scale.at(seconds, rest.scale)};
}

glm::mat4 localMatrix(const NodeMotion& motion, float seconds, const glm::mat4& rest) {
    const bool hasParts = !motion.translation.times.empty() || !motion.rotation.times.empty() ||
                          !motion.scale.times.empty();
    return hasParts ? sampled(motion, seconds, Transform::fromMatrix(rest)).matrix()
                    : motion.matrix.at(seconds, rest);
}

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

Transform blend(const Transform& from, const Transform& to, float share) {
    return {between(from.translation, to.translation, share),
            between(from.rotation, to.rotation, share), between(from.scale, to.scale, share)};
}

void addKey(NodeMotion& motion, float seconds, const Transform& transform) {
    motion.translation.add(seconds, transform.translation);
    motion.rotation.add(seconds, transform.rotation);
    motion.scale.add(seconds, transform.scale);
}

Pose restPose(const Model& model) {
    Pose pose;
    for (const Node& node : model.nodes) {
        pose.push_back(Transform::fromMatrix(node.local));
    }
    return pose;
}

void applyClip(const Clip& clip, float seconds, Pose& pose) {
    for (const NodeMotion& motion : clip.motions) {
        pose[motion.node] = sampled(motion, seconds, pose[motion.node]);
    }
}

std::vector<glm::mat4> restMatrices(const Model& model) {
    return posedMatrices(model, Clip(), 0);
}

std::vector<glm::mat4> posedMatrices(const Model& model, const Clip& clip, float seconds) {
    return inModelSpace(model, localMatrices(model, clip, seconds));
}

std::vector<bool> shownNodes(const Model& model, const Clip& clip, float seconds) {
    std::vector<bool> shown(model.nodes.size());
    std::transform(model.nodes.begin(), model.nodes.end(), shown.begin(),
                   std::mem_fn(&Node::isShown));
    for (const NodeMotion& motion : clip.motions) {
        shown[motion.node] = motion.shown.at(seconds, shown[motion.node] ? 1 : 0) != 0;
    }
    return shown;
}

std::vector<glm::mat4> localMatrices(const Model& model, const Clip& clip, float seconds) {
    std::vector<glm::mat4> matrices;
    matrices.reserve(model.nodes.size());
    for (const Node& node : model.nodes) {
        matrices.push_back(node.local);
    }
    for (const NodeMotion& motion : clip.motions) {
        matrices[motion.node] = localMatrix(motion, seconds, matrices[motion.node]);
    }
    return matrices;
}

std::vector<glm::mat4> inModelSpace(const Model& model, std::vector<glm::mat4> matrices) {
    for (std::size_t node = 0; node < matrices.size(); ++node) {
        if (const int parent = model.nodes[node].parent; parent >= 0) {
            matrices[node] = matrices[parent] * matrices[node];
        }
    }
    return matrices;
}

} // namespace sandtable
