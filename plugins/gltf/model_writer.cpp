#include "plugins/gltf/model_writer.h"

#include "model/core/color.h"
#include "model/core/text.h"
#include "model/formats/export.h"
#include "model/geometry/affine.h"
#include "plugins/gltf/deformation.h"
#include "plugins/gltf/gltf_file.h"

namespace sandtable::gltf {
namespace {

bool isSheared(const glm::mat4& matrix) {
    return Affine::fromMatrix(matrix).inner != Affine().inner;
}

/// The glTF nodes that stand for one node of the model. They are all the same node, unless it has
/// shear or can be hidden.
struct Nodes {
    int outer = 0;  ///< Holds the translation, rotation and scale.
    int inner = 0;  ///< Holds the extra rotation that expresses shear. The children's parent.
    int meshes = 0; ///< Holds the meshes, and is scaled to zero to hide them.
};

class ModelWriter {
public:
    ModelWriter(const Model& model, float scale, Spool& buffer) : m_model(model), m_file(buffer) {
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
        for (const Glow& glow : model.glows) {
            addLight(glow);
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
        const Affine rest = Affine::fromMatrix(node.local);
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

    /// Adds a point light. It takes its node's name, by which a game finds it.
    void addLight(const Glow& glow) {
        const std::string extension = "KHR_lights_punctual";
        const glm::vec3 color = linearColor(glow.color);
        tinygltf::Light light;
        light.name = m_model.nodes[glow.node].name.toStdString();
        light.type = "point";
        light.color = {color.r, color.g, color.b};
        m_file.node(m_nodes[glow.node].meshes).extensions[extension] =
            tinygltf::Value(tinygltf::Value::Object{
                {"light", tinygltf::Value(pushIndexed(m_file.model().lights, light))}});
    }

    int addMaterial(const Mesh& mesh) {
        const auto [entry, isNew] = m_materials.try_emplace({mesh.material, mesh.uvs.empty()});
        if (isNew) {
            entry->second = m_file.addMaterial(ResolvedMaterial::of(m_model, mesh));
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

    /// Adds the clip's morph weights, sampled at the clip's own frame rate.
    void addWeights(tinygltf::Animation& animation, const Clip& clip) {
        const int spans = std::max(1, qRound(clip.seconds * clip.fps));
        for (const auto& [node, deformation] : m_deformations) {
            Spool inMemory;
            WeightKeys keys(node, inMemory);
            for (int sample = 0; sample <= spans && !deformation.isEmpty(); ++sample) {
                const float seconds =
                    clip.seconds * static_cast<float>(sample) / static_cast<float>(spans);
                keys.add(seconds, deformation.weightsAt({{&clip, seconds}}));
            }
            keys.write(m_file, animation);
        }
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

    template <class T>
    void addChannel(tinygltf::Animation& animation, int node, const char* property,
                    const Track<T>& track) {
        std::vector<float> times;
        std::vector<std::conditional_t<std::is_same_v<T, glm::quat>, glm::vec4, T>> values;
        for (std::size_t key = 0; key < track.times.size(); ++key) {
            // glTF's key times must be strictly increasing and not negative.
            const float time = std::max(0.0F, track.times[key]);
            values.resize(times.size() + (times.empty() || time > times.back() ? 1 : 0));
            times.resize(values.size(), time);
            if constexpr (std::is_same_v<T, glm::quat>) {
                const glm::quat turn = glm::normalize(track.values[key]);
                values.back() = {turn.x, turn.y, turn.z, turn.w};
                values.back() *=
                    values.size() > 1 && glm::dot(values.back(), values[values.size() - 2]) < 0 ? -1
                                                                                                : 1;
            } else {
                values.back() = track.values[key];
            }
        }
        if (!times.empty()) {
            m_file.addChannel(animation, node, property, times,
                              m_file.addAccessor(values, sizeof(T) == sizeof(glm::vec4)
                                                             ? TINYGLTF_TYPE_VEC4
                                                             : TINYGLTF_TYPE_VEC3));
            animation.samplers.back().interpolation =
                track.interpolation == Interpolation::Step ? "STEP" : "LINEAR";
        }
    }

    void addMotion(tinygltf::Animation& animation, NodeMotion motion) {
        const Nodes& nodes = m_nodes[motion.node];
        Track<glm::quat> inner;
        for (std::size_t key = 0; key < motion.matrix.times.size(); ++key) {
            const float time = motion.matrix.times[key];
            const Affine parts = Affine::fromMatrix(motion.matrix.values[key]);
            addKey(motion, time, parts.outer);
            inner.add(time, parts.inner);
        }
        Track<glm::vec3> shown{motion.shown.times,
                               {motion.shown.values.begin(), motion.shown.values.end()},
                               Interpolation::Step};
        addChannel(animation, nodes.outer, "translation", motion.translation);
        addChannel(animation, nodes.outer, "rotation", motion.rotation);
        addChannel(animation, nodes.outer, "scale", motion.scale);
        addChannel(animation, nodes.inner, "rotation",
                   nodes.inner == nodes.outer ? Track<glm::quat>() : inner);
        addChannel(animation, nodes.meshes, "scale",
                   nodes.meshes == nodes.inner ? Track<glm::vec3>() : shown);
    }

    void addClip(const Clip& clip) {
        tinygltf::Animation animation;
        animation.name = clip.name.toStdString();
        for (const NodeMotion& motion : clip.motions) {
            addMotion(animation, motion);
        }
        addWeights(animation, clip);
        // The root is keyed to the end, so that even a motionless clip is exported with its length.
        if (std::ranges::count(clip.motions, 0, &NodeMotion::node) == 0) {
            const glm::vec3 position(m_model.nodes.front().local[3]);
            addChannel(animation, m_nodes.front().outer, "translation",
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
    return output.open(path).and_then([&](QIODevice* stream) {
        return ModelWriter(model, 1, output.spoolBeside(path)).write(*stream, path);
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
