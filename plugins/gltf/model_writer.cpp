#include "plugins/gltf/model_writer.h"

#include "model/core/color.h"
#include "model/core/text.h"
#include "model/formats/export.h"
#include "model/geometry/affine.h"
#include "plugins/gltf/deformation.h"
#include "plugins/gltf/gltf_file.h"
#include "plugins/gltf/track_writer.h"

namespace sandtable::gltf {
namespace {

/// Whether the matrix has more shear than rounding leaves in the matrix of a rotation.
bool isSheared(const glm::mat4& matrix) {
    const glm::mat3 error = glm::mat3(matrix) - glm::mat3(Transform::fromMatrix(matrix).matrix());
    return std::ranges::any_of(std::array{0, 1, 2}, [&](int axis) {
        return glm::length(error[axis]) > 2e-4F * glm::length(matrix[axis]);
    });
}

/// Splits a matrix into the transforms of an outer and an inner node.
Affine partsOf(const glm::mat4& matrix, glm::quat innerNear = {1, 0, 0, 0}) {
    return isSheared(matrix) ? Affine::fromMatrix(matrix).withInnerNear(innerNear)
                             : Affine{Transform::fromMatrix(matrix)};
}

/// The glTF nodes that stand for one node of the model. They are all the same node, unless it has
/// shear or can be hidden.
struct Nodes {
    int outer = 0;  ///< Holds the translation, rotation and scale.
    int inner = 0;  ///< Holds the extra rotation that expresses shear. The children's parent.
    int meshes = 0; ///< Holds the meshes, and is scaled to zero to hide them.
};

/// Returns the model's lights. A glow becomes a point light, or recolours the light on its node.
std::vector<Light> lightsOf(const Model& model) {
    std::vector<Light> lights = model.lights;
    for (const Glow& glow : model.glows) {
        const auto own = std::ranges::find(lights, glow.node, &Light::node);
        (own == lights.end() ? lights.emplace_back(Light{glow.node}) : *own).color =
            linearColor(glow.color);
    }
    return lights;
}

class ModelWriter {
public:
    ModelWriter(const Model& model, float scale, Spool& buffer,
                MaterialWriter::AddSideFile addKtx2 = {})
        : m_model(model), m_file(buffer) {
        m_file.materials().keepKtx2Beside(std::move(addKtx2));
        const std::optional<int> root =
            scale == 1
                ? std::nullopt
                : std::optional(m_file.addNode("scale", {.scale = glm::vec3(scale)}, std::nullopt));
        for (int node = 0; node < std::ssize(model.nodes); ++node) {
            addNode(node,
                    model.nodes[node].parent < 0 ? root : m_nodes[model.nodes[node].parent].inner);
        }
        for (const Mesh& mesh : model.meshes) {
            addMesh(mesh);
        }
        for (const Light& light : lightsOf(model)) {
            addLight(light);
        }
        for (const Clip& clip : model.clips) {
            addClip(clip);
        }
    }

    Status write(QIODevice& stream, const QString& path) { return m_file.write(stream, path); }

private:
    template <class Test> [[nodiscard]] bool anyMotionOf(int node, Test test) const {
        return std::ranges::any_of(m_model.clips, [&](const Clip& clip) {
            return std::ranges::any_of(clip.motions, [&](const NodeMotion& motion) {
                return motion.node == node && test(motion);
            });
        });
    }

    void addNode(int number, std::optional<int> parent) {
        const Node& node = m_model.nodes[number];
        const QString name = node.name.isEmpty() ? "node " + QString::number(number) : node.name;
        const Affine rest = partsOf(node.local);
        const bool shears =
            isSheared(node.local) || anyMotionOf(number, [](const NodeMotion& motion) {
                return std::ranges::any_of(motion.matrix.values, isSheared);
            });
        const bool hides = !node.isShown || anyMotionOf(number, [](const NodeMotion& motion) {
            return std::ranges::count(motion.shown.values, 0) > 0;
        });
        Nodes& added = m_nodes.emplace_back();
        added.outer = m_file.addNode(name, rest.outer, parent);
        added.inner = shears
                          ? m_file.addNode(name + " shear", {.rotation = rest.inner}, added.outer)
                          : added.outer;
        added.meshes = hides
                           ? m_file.addNode(name + " shown",
                                            {.scale = glm::vec3(node.isShown ? 1 : 0)}, added.inner)
                           : added.inner;
    }

    /// A light without a name takes its node's, since a game finds it by name.
    void addLight(const Light& from) {
        tinygltf::Light light;
        light.name =
            (from.name.isEmpty() ? m_model.nodes[from.node].name : from.name).toStdString();
        light.type = from.kind == Light::Kind::Spot          ? "spot"
                     : from.kind == Light::Kind::Directional ? "directional"
                                                             : "point";
        light.color = {from.color.r, from.color.g, from.color.b};
        light.intensity = from.intensity;
        light.range = from.range;
        light.spot.innerConeAngle = from.innerCone;
        light.spot.outerConeAngle = from.outerCone;
        m_file.node(m_nodes[from.node].meshes).extensions["KHR_lights_punctual"] =
            tinygltf::Value(tinygltf::Value::Object{
                {"light", tinygltf::Value(pushIndexed(m_file.model().lights, light))}});
    }

    int addMaterial(const Mesh& mesh) {
        const auto [entry, isNew] = m_materials.try_emplace({mesh.material, mesh.uvs.empty()});
        if (isNew) {
            ResolvedMaterial resolved = ResolvedMaterial::of(m_model, mesh);
            resolved.material.isDoubleSided = m_model.materials[mesh.material].isDoubleSided;
            if (const Material& own = m_model.materials[mesh.material];
                own.emissionMap && !m_model.textures[*own.emissionMap].ktx2.isEmpty()) {
                resolved.material.emission =
                    own.emission; // Its map is carried, though never shown.
            }
            entry->second = m_file.addMaterial(resolved);
        }
        return entry->second;
    }

    [[nodiscard]] Deformation deformationOf(int node) const {
        std::vector<const Mesh*> meshes;
        for (const Mesh& mesh : m_model.meshes) {
            meshes.insert(meshes.end(), mesh.node == node ? 1 : 0, &mesh);
        }
        std::vector<const Clip*> clips;
        for (const Clip& clip : m_model.clips) {
            clips.push_back(&clip);
        }
        return {meshes, clips};
    }

    void addMesh(const Mesh& mesh) {
        tinygltf::Primitive primitive = m_file.addPrimitive(mesh);
        primitive.material = addMaterial(mesh);
        const QString& name = m_model.nodes[mesh.node].name;
        const int node =
            mesh.influences.empty() ? m_nodes[mesh.node].meshes : addSkin(mesh, primitive);
        if (m_file.node(node).mesh < 0) {
            m_file.node(node).mesh = m_file.addMesh(name, {});
            const std::vector<float> rest =
                m_deformations.emplace(node, deformationOf(mesh.node)).first->second.weightsAt({});
            m_file.model().meshes.back().weights.assign(rest.begin(), rest.end());
        }
        m_deformations.at(node).addTargets(m_file, primitive, mesh);
        m_file.model().meshes[m_file.node(node).mesh].primitives.push_back(primitive);
    }

    /// Adds the mesh's skin and returns a node for the mesh. That node is a root, since glTF
    /// ignores a skinned node's transform.
    int addSkin(const Mesh& mesh, tinygltf::Primitive& primitive) {
        m_file.addInfluences(primitive, mesh.influences);
        tinygltf::Skin skin;
        std::vector<glm::mat4> inverseBinds;
        for (const Joint& joint : mesh.joints) {
            const int node = m_nodes[joint.node].inner;
            skin.joints.push_back(std::ranges::count(skin.joints, node) > 0
                                      ? m_file.addNode("joint", {}, node)
                                      : node);
            inverseBinds.emplace_back(glm::mat4x3(joint.inverseBind));
        }
        skin.inverseBindMatrices = m_file.addAccessor(inverseBinds, TINYGLTF_TYPE_MAT4);
        const int node = m_file.addNode(m_model.nodes[mesh.node].name + " skin " +
                                            QString::number(m_file.model().skins.size()),
                                        {}, std::nullopt);
        m_file.node(node).skin = pushIndexed(m_file.model().skins, skin);
        return node;
    }

    /// Returns the keys of the inner node's rotation, and completes the motion for the outer node.
    [[nodiscard]] Track<glm::quat> splitShear(NodeMotion& motion) const {
        Track<glm::quat> inner;
        const bool hasParts = !motion.translation.times.empty() || !motion.rotation.times.empty() ||
                              !motion.scale.times.empty();
        if (const glm::mat4& rest = m_model.nodes[motion.node].local; hasParts && isSheared(rest)) {
            // A node with such tracks is posed without the shear that it has at rest.
            const Transform start = sampled(motion, 0, Transform::fromMatrix(rest));
            motion.rotation = motion.rotation.times.empty()
                                  ? Track<glm::quat>{{0}, {start.rotation}}
                                  : motion.rotation;
            motion.scale =
                motion.scale.times.empty() ? Track<glm::vec3>{{0}, {start.scale}} : motion.scale;
            inner.add(0, Affine().inner);
        }
        for (std::size_t key = 0; key < motion.matrix.times.size(); ++key) {
            const Affine parts =
                partsOf(motion.matrix.values[key], key == 0 ? Affine().inner : inner.values.back());
            addKey(motion, motion.matrix.times[key], parts.outer);
            inner.add(motion.matrix.times[key], parts.inner);
        }
        return inner;
    }

    void addMotion(tinygltf::Animation& animation, NodeMotion motion) {
        const Nodes& nodes = m_nodes[motion.node];
        const Track<glm::quat> inner = splitShear(motion);
        addTrack(m_file, animation, nodes.outer, "translation", motion.translation);
        addTrack(m_file, animation, nodes.outer, motion.rotation);
        addTrack(m_file, animation, nodes.outer, "scale", motion.scale);
        if (nodes.inner != nodes.outer) {
            addTrack(m_file, animation, nodes.inner, inner);
        }
        if (nodes.meshes != nodes.inner) {
            addTrack(m_file, animation, nodes.meshes, "scale",
                     {motion.shown.times,
                      {motion.shown.values.begin(), motion.shown.values.end()},
                      Interpolation::Step});
        }
    }

    void addClip(const Clip& clip) {
        tinygltf::Animation animation;
        animation.name = clip.name.toStdString();
        for (const NodeMotion& motion : clip.motions) {
            addMotion(animation, motion);
        }
        for (const auto& [node, deformation] : m_deformations) {
            deformation.addWeights(m_file, animation, node, clip);
        }
        // The root is keyed to the end, so that even a motionless clip is exported with its length.
        if (std::ranges::count(clip.motions, 0, &NodeMotion::node) == 0) {
            const glm::vec3 position(m_model.nodes.front().local[3]);
            addTrack(m_file, animation, m_nodes.front().outer, "translation",
                     Track<glm::vec3>{{0, clip.seconds}, {position, position}});
        }
        m_file.model().animations.push_back(animation);
    }

    const Model& m_model;
    GltfFile m_file;
    std::vector<Nodes> m_nodes;
    std::map<int, Deformation> m_deformations; ///< By glTF node that has a mesh.
    /// glTF material indices, by the model's material and whether the mesh lacks UVs.
    std::map<std::pair<int, bool>, int> m_materials;
};

} // namespace

Status saveModel(const Model& model, const QString& path, OutputFiles& output) {
    const QFileInfo file(path);
    Status sideFiles;
    int count = 0;
    const auto addKtx2 = [&](const Texture& texture) {
        const QString name = QString("%1-%2.ktx2").arg(file.completeBaseName()).arg(++count);
        sideFiles = sideFiles.and_then(
            [&] { return output.write(file.dir().filePath(name), texture.ktx2); });
        return name;
    };
    ModelWriter writer(model, 1, output.spoolBeside(path), addKtx2);
    return sideFiles.and_then([&] { return output.open(path); }).and_then([&](QIODevice* stream) {
        return writer.write(*stream, path);
    });
}

Status writeModel(const ExportJob& job, OutputFiles& output) {
    return chosenModel(job).and_then([&](const ModelRecord* record) {
        return assembleForExport(*record, job).and_then([&](const AssemblyPtr& assembly) {
            const Model& model = *assembly->model;

            if (std::ranges::any_of(model.clips, [](const Clip& clip) {
                    return !clip.materials.empty() || !clip.glows.empty();
                })) {
                job.warn(Text::tr("%1 is exported without the changes of its materials and "
                                  "lights, which glTF cannot hold")
                             .arg(record->name));
            }
            return output.open(job.target).and_then([&](QIODevice* stream) {
                return ModelWriter(model, assembly->scaleFor(*record),
                                   output.spoolBeside(job.target))
                    .write(*stream, job.target);
            });
        });
    });
}

} // namespace sandtable::gltf
