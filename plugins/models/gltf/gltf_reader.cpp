#include "plugins/models/gltf/gltf_reader.h"

#include "plugins/models/gltf/accessors.h"
#include "plugins/models/gltf/clips.h"
#include "plugins/models/gltf/compression.h"
#include "plugins/models/gltf/meshes.h"

#include <QRegularExpression>

namespace sandtable::models::gltf {
namespace {

/// Fails if the file requires an unknown extension for its shape, and warns of any other that
/// changes how it looks or moves.
void checkExtensions(const Asset& asset) {
    static const QRegularExpression known(
        "^(KHR_(draco_mesh_compression|lights_punctual|materials_(emissive_strength|unlit)|"
        "mesh_quantization|texture_(basisu|transform)|xmp.*)|EXT_(mesh_gpu_instancing|meshopt_"
        "compression|texture_webp))$");
    static const QRegularExpression ofLooks("_(materials|techniques?|texture|lights|animation)_");
    QStringList leftOut;
    for (const std::string& each : asset.model.extensionsUsed) {
        const QString name = QString::fromStdString(each);
        if (name.contains(known)) {
            continue;
        }
        if (std::ranges::count(asset.model.extensionsRequired, each) > 0 &&
            !name.contains(ofLooks)) {
            asset.reading.fail(Text::tr("the model requires the glTF extension %1, which is not "
                                        "read; export it without that")
                                   .arg(name));
        }
        leftOut << name;
    }
    if (!leftOut.isEmpty()) {
        asset.reading.warn(
            Text::tr("these glTF extensions are left out: %1; bake what they do into plain "
                     "materials and keys, or do without")
                .arg(leftOut.join(", ")));
    }
}

/// Adds what hangs on the file's nodes to the model: meshes, their instances, and lights.
class ContentReader {
public:
    ContentReader(const Asset& asset, const NodeTree& tree)
        : m_asset(asset), m_file(asset.model), m_model(asset.reading.model), m_tree(tree),
          m_materials(asset) {}

    /// The default material is numbered last.
    void addMaterials() {
        for (const int node : m_tree.childrenFirst) {
            if (const tinygltf::Mesh* mesh = meshOf(m_file.nodes[node])) {
                for (const tinygltf::Primitive& primitive : mesh->primitives) {
                    if (primitive.material >= 0) {
                        m_materials.add(primitive.material);
                    }
                }
            }
        }
        m_materials.add(-1);
    }

    void addMeshesAndLights() {
        for (const int node : m_tree.childrenFirst) {
            addMeshes(m_file.nodes[node], m_tree.indexInModel[node]);
            addLight(m_file.nodes[node], m_tree.indexInModel[node]);
        }
        std::ranges::stable_sort(m_model.meshes, {}, &Mesh::node);
    }

private:
    [[nodiscard]] const tinygltf::Mesh* meshOf(const tinygltf::Node& node) const {
        return node.mesh < 0 ? nullptr : m_asset.at(m_file.meshes, node.mesh, "meshes");
    }

    /// Returns the joints of a node's skin, after one for vertices that have no weights.
    [[nodiscard]] std::vector<Joint> jointsOf(const tinygltf::Node& from, int node) const {
        if (from.skin < 0 || m_asset.reading.hasFailed()) {
            return {};
        }
        const tinygltf::Skin& skin = m_file.skins[from.skin];
        const std::vector<glm::mat4> inverseBinds =
            skin.inverseBindMatrices < 0
                ? std::vector(skin.joints.size(), glm::mat4(1))
                : readAccessor<glm::mat4>(m_asset, skin.inverseBindMatrices);
        if (inverseBinds.size() < skin.joints.size()) {
            m_asset.reading.failAsDamaged(
                Text::tr("skins[%1] has fewer matrices than joints").arg(from.skin));
            return {};
        }
        std::vector<Joint> joints{{node}};
        for (const int joint : skin.joints) {
            joints.push_back({m_tree.indexInModel[joint], inverseBinds[joints.size() - 1]});
        }
        return joints;
    }

    /// Returns the place of each instance of a node's mesh, relative to the node.
    [[nodiscard]] std::vector<Transform> instancesOf(const tinygltf::Node& from) const {
        const tinygltf::Value* instancing = extensionOf(from.extensions, "EXT_mesh_gpu_instancing");
        const tinygltf::Value* attributes = memberOf(instancing, "attributes");
        std::vector<Transform> instances;
        const auto forEach = [&](const char* name, auto apply) {
            const int accessor = integerIn(attributes, name);
            const auto values = accessor < 0 ? std::vector<glm::vec4>()
                                             : readAccessor<glm::vec4>(m_asset, accessor);
            for (std::size_t index = 0;
                 index < values.size() && m_asset.reading.spend(1, sizeof(Mesh)); ++index) {
                apply(index < instances.size() ? instances[index] : instances.emplace_back(),
                      values[index]);
            }
        };
        forEach("TRANSLATION", [](Transform& each, glm::vec4 value) { each.translation = value; });
        forEach("ROTATION", [](Transform& each, glm::vec4 value) {
            each.rotation = glm::normalize(quaternionOf(value));
        });
        forEach("SCALE", [](Transform& each, glm::vec4 value) { each.scale = value; });
        return instances;
    }

    void addMeshes(const tinygltf::Node& from, int node) {
        const tinygltf::Mesh* source = meshOf(from);
        if (!source) {
            return;
        }
        const QString name = m_model.nodes[node].name;
        const std::vector<double>& weights = from.weights.empty() ? source->weights : from.weights;
        std::vector<Mesh> meshes =
            readMeshes(m_asset, *source, jointsOf(from, node), name, m_materials);
        std::size_t vertices = 0;
        for (Mesh& mesh : meshes) {
            for (std::size_t morph = 0; morph < std::min(weights.size(), mesh.morphs.size());
                 ++morph) {
                mesh.morphs[morph].restWeight = static_cast<float>(weights[morph]);
            }
            mesh.node = node;
            vertices +=
                (mesh.positions.size() + mesh.indices.size() / 6) * (1 + mesh.morphs.size());
        }
        const std::vector<Transform> instances = instancesOf(from);
        if (instances.empty()) {
            std::ranges::move(meshes, std::back_inserter(m_model.meshes));
        }
        constexpr std::size_t bytesPerVertex = 64;
        for (std::size_t index = 0;
             index < instances.size() && m_asset.reading.spend(vertices, bytesPerVertex); ++index) {
            for (const Mesh& mesh : meshes) {
                m_model.meshes.emplace_back(mesh).node = static_cast<int>(m_model.nodes.size());
            }
            m_model.nodes.push_back(
                {name + '#' + QString::number(index + 1), node, instances[index].matrix()});
        }
    }

    void addLight(const tinygltf::Node& from, int node) {
        const int index = integerIn(extensionOf(from.extensions, "KHR_lights_punctual"), "light");
        const tinygltf::Light* light =
            index < 0 ? nullptr : m_asset.at(m_file.lights, index, "lights");
        if (light) {
            m_model.lights.push_back(
                {node, QString::fromStdString(light->name == from.name ? "" : light->name),
                 light->type == "spot"          ? Light::Kind::Spot
                 : light->type == "directional" ? Light::Kind::Directional
                                                : Light::Kind::Point,
                 vectorOf(light->color, glm::vec3(1)), static_cast<float>(light->intensity),
                 static_cast<float>(light->range), static_cast<float>(light->spot.innerConeAngle),
                 static_cast<float>(light->spot.outerConeAngle)});
        }
    }

    const Asset& m_asset;
    const tinygltf::Model& m_file;
    Model& m_model;
    const NodeTree& m_tree;
    MaterialReader m_materials;
};

} // namespace

Version read(const QByteArray& bytes, Reading& reading) {
    Asset asset = loadAsset(bytes, reading);
    if (asset.isVersion1) {
        return Version::One;
    }
    checkExtensions(asset);
    unpackMeshopt(asset);
    const NodeTree tree = readNodes(asset);
    if (!reading.hasFailed()) {
        ContentReader content(asset, tree);
        content.addMaterials();
        asset.finishParsing();
        unpackDraco(asset);
        content.addMeshesAndLights();
        for (const tinygltf::Animation& animation : asset.model.animations) {
            reading.model.clips.push_back(readClip(asset, animation, tree));
        }
    }
    return Version::Two;
}

} // namespace sandtable::models::gltf
