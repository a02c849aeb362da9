#include "plugins/gltf/figure_writer.h"

#include <algorithm>
#include <set>

namespace sandtable::gltf {

FigureWriter::FigureWriter(GltfFile& file, const Figure& figure)
    : m_file(file), m_figure(figure), m_rest(restPose(*figure.model)) {
    std::set<int> inUse;
    std::vector<glm::mat4> inverseBinds;
    for (const Joint& bone : figure.rig.bones) {
        for (int node = bone.node; node >= 0; node = figure.model->nodes[node].parent) {
            inUse.insert(node);
        }
        // glTF wants the bottom row exact, and inverting a matrix leaves it slightly off.
        inverseBinds.emplace_back(glm::mat4x3(bone.inverseBind));
    }
    m_nodesInUse.assign(inUse.begin(), inUse.end());
    m_inverseBinds = file.addAccessor(inverseBinds, TINYGLTF_TYPE_MAT4);
    addPrimitives();
}

void FigureWriter::addPrimitives() {
    const Model& model = *m_figure.model;
    for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
        std::vector<glm::u16vec4> joints;
        std::vector<glm::vec4> weights;
        for (const Influence& influence : m_figure.rig.influences[mesh]) {
            joints.push_back(influence.joints);
            weights.push_back(influence.weights);
        }
        tinygltf::Primitive primitive = m_file.addPrimitive(model.meshes[mesh]);
        primitive.attributes["JOINTS_0"] =
            m_file.addAccessor(joints, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
        primitive.attributes["WEIGHTS_0"] =
            m_file.addAccessor(weights, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
        m_primitives.push_back(primitive);

        const std::optional<int> texture = model.textureOf(model.meshes[mesh]);
        if (texture && !m_textures.contains(*texture)) {
            m_textures[*texture] = m_file.addTexture(model.textures[*texture]);
        }
    }
}

int FigureWriter::meshFor(const QString& team, glm::vec3 teamColor) {
    if (const auto known = m_meshOfTeam.find(team); known != m_meshOfTeam.end()) {
        return known->second;
    }
    const Model& model = *m_figure.model;
    std::vector<tinygltf::Primitive> primitives = m_primitives;
    for (std::size_t index = 0; index < primitives.size(); ++index) {
        const Mesh& mesh = model.meshes[index];
        const Material& material = model.materials[mesh.material];
        const std::optional<int> texture = model.textureOf(mesh);
        const glm::vec3 tint =
            m_figure.takesTeamColor(mesh.material) ? m_figure.teamTint(teamColor) : glm::vec3(1);
        primitives[index].material =
            m_file.addMaterial(material.name + ' ' + team, material.color * glm::vec4(tint, 1),
                               texture ? std::optional(m_textures.at(*texture)) : std::nullopt);
    }
    return m_meshOfTeam[team] =
               m_file.addMesh(model.nodes.front().name + ' ' + team, std::move(primitives));
}

std::vector<int> FigureWriter::addBody(int root, const QString& prefix, int mesh,
                                       const Pose& pose) {
    const std::vector<Node>& nodes = m_figure.model->nodes;
    std::vector<int> added;
    std::vector<int> inFile(nodes.size());
    for (const int node : m_nodesInUse) {
        const int parent = nodes[node].parent < 0 ? root : inFile[nodes[node].parent];
        inFile[node] =
            added.emplace_back(m_file.addNode(prefix + nodes[node].name, pose[node], parent));
    }

    tinygltf::Skin skin;
    skin.inverseBindMatrices = m_inverseBinds;
    for (const Joint& bone : m_figure.rig.bones) {
        // A skin lists a node once, so a node that is bound in two ways gets a child for the
        // second.
        const int node = inFile[bone.node];
        const bool isListed = std::ranges::find(skin.joints, node) != skin.joints.end();
        const QString name = prefix + nodes[bone.node].name + QString::number(skin.joints.size());
        skin.joints.push_back(isListed ? m_file.addNode(name, Transform(), node) : node);
    }
    const int body = m_file.addNode(prefix + "skin", Transform(), root);
    m_file.node(body).mesh = mesh;
    m_file.node(body).skin = pushIndexed(m_file.model().skins, skin);
    return added;
}

} // namespace sandtable::gltf
