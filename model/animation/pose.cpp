#include "model/animation/pose.h"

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

void addKey(NodeMotion& motion, float seconds, const Transform& transform) {
    motion.translation.add(seconds, transform.translation);
    motion.rotation.add(seconds, transform.rotation);
    motion.scale.add(seconds, transform.scale);
}

std::vector<float> frameTimesOf(const Clip& clip) {
    const int spans = std::clamp(qRound(clip.seconds * clip.fps), 1, 100'000);
    std::vector<float> times;
    for (int sample = 0; sample <= spans; ++sample) {
        times.push_back(clip.seconds * static_cast<float>(sample) / static_cast<float>(spans));
    }
    return times;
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

Pose localTransformsOf(std::span<const int> parents, std::vector<glm::mat4> matrices) {
    Pose pose(matrices.size());
    for (std::size_t node = 0; node < matrices.size(); ++node) {
        const glm::mat4 parent = parents[node] < 0 ? glm::mat4(1) : matrices[parents[node]];
        if (std::isnormal(glm::determinant(parent))) {
            pose[node] = Transform::fromMatrix(glm::inverse(parent) * matrices[node]);
        }
        matrices[node] = parent * pose[node].matrix();
    }
    return pose;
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
