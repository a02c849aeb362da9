#include "plugins/blender/skeleton.h"

#include <numeric>

namespace sandtable::blender {

Skeleton::Skeleton(const BakedSkin& skin, float scale)
    : m_skin(skin), m_toMetres(glm::mat3(scale)), m_jointOfBone(skin.rig.bones.size()) {
    const Model& model = *skin.model;
    const auto nodeOf = [&](int joint) { return skin.rig.bones[joint].node; };
    std::iota(m_jointOfBone.begin(), m_jointOfBone.end(), 0);
    std::ranges::stable_sort(m_jointOfBone, {}, nodeOf);
    for (const int joint : m_jointOfBone) {
        auto parent = static_cast<int>(m_bones.size()) - 1;
        while (parent >= 0 && !model.isWithin(nodeOf(joint), nodeOf(m_jointOfBone[parent]))) {
            --parent;
        }
        m_bones.push_back({model.nodes[nodeOf(joint)].name, parent});
        m_parents.push_back(parent);
    }
    bindMeshes();
    placeBones();
}

/// All the joints of a mesh must share one bind shape, and so must meshes that share a joint.
void Skeleton::bindMeshes() {
    for (const glm::mat4& matrix : m_skin.rig.skinMatrices(restMatrices(*m_skin.model))) {
        m_bindShapes.push_back(m_toMetres *
                               (std::isnormal(glm::determinant(matrix)) ? matrix : glm::mat4(1)));
    }
    std::vector<int> groupOfJoint(m_bindShapes.size());
    std::iota(groupOfJoint.begin(), groupOfJoint.end(), 0);
    for (const std::vector<Influence>& influences : m_skin.rig.influences) {
        for (const Influence& influence : influences) {
            for (const int joint : std::span(influence.joints).first(influence.count())) {
                const auto [kept, merged] =
                    std::minmax({groupOfJoint[joint], groupOfJoint[influences.front().joints[0]]});
                if (kept != merged) {
                    std::ranges::replace(groupOfJoint, merged, kept);
                }
            }
        }
    }
    for (std::size_t joint = 0; joint < m_bindShapes.size(); ++joint) {
        m_bindShapes[joint] = m_bindShapes[groupOfJoint[joint]];
    }
}

void Skeleton::placeBones() {
    constexpr float shortest = 0.02F;
    constexpr float lengthOfTip = 0.1F;
    for (std::size_t bone = 0; bone < m_bones.size(); ++bone) {
        const int joint = m_jointOfBone[bone];
        m_bones[bone].rest.translation =
            (m_bindShapes[joint] * glm::inverse(m_skin.rig.bones[joint].inverseBind))[3];
    }
    for (int number = 0; number < std::ssize(m_bones); ++number) {
        Bone& bone = m_bones[number];
        const auto child = std::ranges::find_if(m_bones, [&](const Bone& other) {
            return other.parent == number &&
                   glm::distance(other.rest.translation, bone.rest.translation) > shortest;
        });
        if (child == m_bones.end()) {
            bone.rest.rotation =
                bone.parent < 0 ? bone.rest.rotation : m_bones[bone.parent].rest.rotation;
            bone.length = lengthOfTip;
        } else {
            const glm::vec3 way = child->rest.translation - bone.rest.translation;
            bone.rest.rotation = glm::quat(glm::vec3(0, 1, 0), glm::normalize(way));
            bone.length = glm::length(way);
        }
    }
}

Mesh Skeleton::meshAtRest(std::size_t mesh) const {
    std::vector<std::uint16_t> boneOfJoint(m_bones.size());
    for (std::size_t bone = 0; bone < m_bones.size(); ++bone) {
        boneOfJoint[m_jointOfBone[bone]] = static_cast<std::uint16_t>(bone);
    }
    Mesh own = m_skin.model->meshes[mesh];
    own.influences = m_skin.rig.influences[mesh];
    for (std::size_t vertex = 0; vertex < own.positions.size(); ++vertex) {
        auto& joints = own.influences[vertex].joints;
        own.positions[vertex] = m_bindShapes[joints[0]] * glm::vec4(own.positions[vertex], 1);
        std::ranges::transform(joints, joints.begin(),
                               [&](std::uint16_t joint) { return boneOfJoint[joint]; });
    }
    return own;
}

Pose Skeleton::basesOf(const PosedModel& posed) const {
    const std::vector<glm::mat4> skin = m_skin.rig.skinMatrices(posed.nodes);
    std::vector<glm::mat4> matrices;
    for (std::size_t bone = 0; bone < m_bones.size(); ++bone) {
        const int joint = m_jointOfBone[bone];
        matrices.push_back(m_toMetres * skin[joint] * glm::inverse(m_bindShapes[joint]) *
                           m_bones[bone].rest.matrix());
    }
    Pose bases = localTransformsOf(m_parents, std::move(matrices));
    for (std::size_t bone = 0; bone < m_bones.size(); ++bone) {
        const Transform& rest = m_bones[bone].rest;
        const Transform parent = m_parents[bone] < 0 ? Transform() : m_bones[m_parents[bone]].rest;
        const glm::quat back = glm::conjugate(rest.rotation) * parent.rotation;
        bases[bone].translation =
            back * bases[bone].translation -
            glm::conjugate(rest.rotation) * (rest.translation - parent.translation);
        bases[bone].rotation = back * bases[bone].rotation;
    }
    return bases;
}

} // namespace sandtable::blender
