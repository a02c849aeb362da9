#include "model/animation/rig.h"

#include "model/animation/morphing.h"
#include "model/animation/pose.h"

#include <algorithm>
#include <utility>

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
                                    Influence{.joints = {boneFor({.node = mesh.node})}});
            continue;
        }
        // Joints that move nothing get no bone.
        std::vector<std::optional<std::uint16_t>> boneOfJoint(mesh.joints.size());
        for (Influence& influence : influences.emplace_back(mesh.influences)) {
            for (int slot = 0; slot < Influence::capacity; ++slot) {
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

std::vector<VertexId> allVertices(const Model& model) {
    std::vector<VertexId> vertices;
    for (std::uint32_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
        for (std::uint32_t vertex = 0; vertex < model.meshes[mesh].positions.size(); ++vertex) {
            vertices.push_back({mesh, vertex});
        }
    }
    return vertices;
}

std::vector<glm::vec3> posedPositions(const Model& model, const Rig& rig, const Clip& clip,
                                      float seconds, std::span<const VertexId> vertices) {
    const std::vector<glm::mat4> skin = rig.skinMatrices(posedMatrices(model, clip, seconds));
    std::vector<glm::vec3> posed;
    posed.reserve(vertices.size());
    const Mesh* mesh = nullptr;
    std::vector<glm::vec3> offsets;
    for (const VertexId id : vertices) {
        if (mesh != &model.meshes[id.mesh]) {
            mesh = &model.meshes[id.mesh];
            offsets = offsetsAt(*mesh, clip, seconds);
        }
        const glm::vec4 position(
            mesh->positions[id.vertex] + (offsets.empty() ? glm::vec3(0) : offsets[id.vertex]), 1);
        posed.emplace_back(rig.influences[id.mesh][id.vertex].blend(
            [&](int bone) { return skin[bone] * position; }));
    }
    return posed;
}

std::vector<glm::vec3> posedPositions(const Model& model, const Clip& clip, float seconds) {
    return posedPositions(model, Rig(model), clip, seconds, allVertices(model));
}

Bounds restBounds(const Model& model) {
    return boundsOf(posedPositions(model, Clip(), 0));
}

} // namespace sandtable
