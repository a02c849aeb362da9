#include "plugins/gltf/skin_writer.h"

#include "model/core/color.h"
#include "model/formats/transform_keys.h"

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

int SkinWriter::materialFor(const Mesh& mesh, const Side& side, const Colors& colors) {
    const auto [entry, isNew] = m_materials.try_emplace({colors, mesh.material, mesh.uvs.empty()});
    if (isNew) {
        const auto [dyed, isNewDye] =
            m_dyedMaterials.try_emplace({side.name, mesh.material, mesh.uvs.empty()});
        if (isNewDye) {
            dyed->second = ResolvedMaterial::of(*m_bakedSkin.model, mesh)
                               .dyedIn(channelsOf(side.color), m_bakedSkin.dyes[mesh.material]);
            dyed->second.material.name += ' ' + side.name;
        }
        ResolvedMaterial tinted = dyed->second;
        tinted.material.color *= glm::vec4(glm::min(linearColor(QColor(colors.second)), 1.0F), 1);
        entry->second = m_file.addMaterial(tinted);
    }
    return entry->second;
}

const std::vector<int>& SkinWriter::meshesFor(const Side& side, KitOptions outfit, glm::vec3 tint) {
    constexpr float shades = 15;
    const Colors colors(side.name, colorOf(glm::round(tint * shades) / shades).rgb());
    const auto [entry, isNew] = m_meshes.try_emplace({colors, outfit});
    const Model& model = *m_bakedSkin.model;
    if (isNew && !model.meshes.empty()) {
        std::vector<tinygltf::Primitive> primitives;
        for (std::size_t index = 0; index < m_primitives.size(); ++index) {
            if (const Mesh& mesh = model.meshes[index]; mesh.isPartOf(outfit)) {
                primitives.emplace_back(m_primitives[index]).material =
                    materialFor(mesh, side, colors);
            }
        }
        entry->second = m_file.addMeshes(
            model.nodes[model.meshes.front().node].name + ' ' + side.name, primitives);
    }
    return entry->second;
}

SkinWriter::Instance SkinWriter::addInstance(int root, const QString& prefix,
                                             std::span<const int> meshes, const Pose& pose) {
    if (meshes.empty()) {
        return {}; // All of the model's parts are hidden.
    }
    const std::vector<Node>& nodes = m_bakedSkin.model->nodes;
    std::vector<int> added;
    std::vector<int> inFile(nodes.size());
    for (const int node : m_nodesInUse) {
        const int parent = nodes[node].parent < 0 ? root : inFile[nodes[node].parent];
        inFile[node] = added.emplace_back(
            m_file.addNode(prefix + (nodes[node].name.isEmpty() ? "model" : nodes[node].name),
                           invertible(pose[node]), parent));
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
    const int skinNumber = pushIndexed(m_file.model().skins, skin);
    std::vector<int> skins;
    for (const int mesh : meshes) {
        const QString name =
            prefix + "skin" + (skins.empty() ? QString() : QString::number(skins.size()));
        tinygltf::Node& node =
            m_file.node(skins.emplace_back(m_file.addNode(name, Transform(), root)));
        node.mesh = mesh;
        node.skin = skinNumber;
    }
    return {added, skins};
}

} // namespace sandtable::gltf
