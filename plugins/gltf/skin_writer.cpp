#include "plugins/gltf/skin_writer.h"

#include "model/core/color.h"

#include <algorithm>
#include <set>

namespace sandtable::gltf {

SkinWriter::SkinWriter(GltfFile& file, const BakedSkin& bakedSkin)
    : m_file(file), m_bakedSkin(bakedSkin), m_rest(restPose(*bakedSkin.model)),
      m_deformation(deformationOf(bakedSkin)) {
    std::set<int> inUse;
    std::vector<glm::mat4> inverseBinds;
    for (const Joint& bone : bakedSkin.rig.bones) {
        for (int node = bone.node; node >= 0; node = bakedSkin.model->nodes[node].parent) {
            inUse.insert(node);
        }
        // glTF wants the bottom row exact, and inverting a matrix leaves it slightly off.
        inverseBinds.emplace_back(glm::mat4x3(bone.inverseBind));
    }
    m_nodesInUse.assign(inUse.begin(), inUse.end());
    m_inverseBinds = inverseBinds.empty() ? -1 : file.addAccessor(inverseBinds, TINYGLTF_TYPE_MAT4);
    addPrimitives();
}

void SkinWriter::addPrimitives() {
    const Model& model = *m_bakedSkin.model;
    for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
        m_file.addInfluences(m_primitives.emplace_back(m_file.addPrimitive(model.meshes[mesh])),
                             m_bakedSkin.rig.influences[mesh]);
        m_deformation.addTargets(m_file, m_primitives.back(), model.meshes[mesh]);
    }
}

int SkinWriter::meshFor(const QString& team, glm::vec3 teamColor, KitOptions outfit) {
    if (const auto known = m_meshOfTeam.find({team, outfit}); known != m_meshOfTeam.end()) {
        return known->second;
    }
    const Model& model = *m_bakedSkin.model;
    std::vector<tinygltf::Primitive> primitives;
    for (std::size_t index = 0; index < m_primitives.size(); ++index) {
        const Mesh& mesh = model.meshes[index];
        if (!mesh.isPartOf(outfit)) {
            continue;
        }
        const auto [entry, isNew] =
            m_materials.try_emplace({team, mesh.material, mesh.uvs.empty()});
        if (isNew) {
            ResolvedMaterial resolved = ResolvedMaterial::of(model, mesh)
                                            .dyedIn(teamColor, m_bakedSkin.dyes[mesh.material]);
            resolved.material.name += ' ' + team;
            entry->second = m_file.addMaterial(resolved);
        }
        primitives.emplace_back(m_primitives[index]).material = entry->second;
    }
    return m_meshOfTeam[{team, outfit}] =
               primitives.empty()
                   ? -1
                   : m_file.addMesh(model.nodes[model.meshes.front().node].name + ' ' + team,
                                    std::move(primitives));
}

SkinWriter::Instance SkinWriter::addInstance(int root, const QString& prefix, int mesh,
                                             const Pose& pose) {
    if (mesh < 0) {
        return {}; // All of the model's parts are hidden.
    }
    const std::vector<Node>& nodes = m_bakedSkin.model->nodes;
    std::vector<int> added;
    std::vector<int> inFile(nodes.size());
    for (const int node : m_nodesInUse) {
        const int parent = nodes[node].parent < 0 ? root : inFile[nodes[node].parent];
        inFile[node] = added.emplace_back(
            m_file.addNode(prefix + (nodes[node].name.isEmpty() ? "model" : nodes[node].name),
                           pose[node], parent));
    }

    tinygltf::Skin skin;
    skin.inverseBindMatrices = m_inverseBinds;
    for (const Joint& bone : m_bakedSkin.rig.bones) {
        // A skin lists a node once, so a node that is bound in two ways gets a child for the
        // second.
        const int node = inFile[bone.node];
        const bool isListed = std::ranges::find(skin.joints, node) != skin.joints.end();
        const QString name = prefix + nodes[bone.node].name + QString::number(skin.joints.size());
        skin.joints.push_back(isListed ? m_file.addNode(name, Transform(), node) : node);
    }
    const int meshNode = m_file.addNode(prefix + "skin", Transform(), root);
    m_file.node(meshNode).mesh = mesh;
    m_file.node(meshNode).skin = pushIndexed(m_file.model().skins, skin);
    return {added, meshNode};
}

} // namespace sandtable::gltf
