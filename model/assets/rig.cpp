#include "model/assets/rig.h"

#include "model/assets/pose.h"

#include <algorithm>

namespace sandtable {

Rig::Rig(const Model& model) {
    const auto boneFor = [this](const Joint& joint) {
        const auto index = std::ranges::find(bones, joint) - bones.begin();
        if (index == std::ssize(bones)) {
            bones.push_back(joint);
        }
        return static_cast<std::uint16_t>(index);
    };
    for (const Mesh& mesh : model.meshes) {
        if (mesh.influences.empty()) {
            influences.emplace_back(mesh.positions.size(),
                                    Influence{.joints = {boneFor({.node = mesh.node}), 0, 0, 0}});
            continue;
        }
        // Joints that move nothing get no bone.
        std::vector<std::optional<std::uint16_t>> boneOfJoint(mesh.joints.size());
        for (Influence& influence : influences.emplace_back(mesh.influences)) {
            for (int slot = 0; slot < 4; ++slot) {
                const std::uint16_t joint = std::exchange(influence.joints[slot], 0);
                if (influence.weights[slot] > 0) {
                    auto& bone = boneOfJoint[joint];
                    bone = bone ? *bone : boneFor(mesh.joints[joint]);
                    influence.joints[slot] = *bone;
                }
            }
        }
    }
}

std::vector<glm::mat4> Rig::skinMatrices(std::span<const glm::mat4> nodes) const {
    std::vector<glm::mat4> skin;
    skin.reserve(bones.size());
    for (const Joint& bone : bones) {
        skin.push_back(nodes[bone.node] * bone.inverseBind);
    }
    return skin;
}

glm::mat4 vertexMatrix(const Influence& influence, std::span<const glm::mat4> skin) {
    glm::mat4 sum(0);
    for (int slot = 0; slot < 4 && influence.weights[slot] > 0; ++slot) {
        sum += skin[influence.joints[slot]] * influence.weights[slot];
    }
    return sum;
}

std::vector<glm::vec3> posedPositions(const Model& model, const Rig& rig,
                                      std::span<const glm::mat4> nodes) {
    const std::vector<glm::mat4> skin = rig.skinMatrices(nodes);
    std::vector<glm::vec3> posed;
    for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
        const std::vector<glm::vec3>& positions = model.meshes[mesh].positions;
        for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
            posed.emplace_back(vertexMatrix(rig.influences[mesh][vertex], skin) *
                               glm::vec4(positions[vertex], 1));
        }
    }
    return posed;
}

Bounds restBounds(const Model& model) {
    Bounds bounds;
    for (const glm::vec3 position : posedPositions(model, Rig(model), restMatrices(model))) {
        bounds.add(position);
    }
    return bounds;
}

} // namespace sandtable
