#include "plugins/perimeter/m3d/model_reader.h"

#include "model/chains/bone_masks.h"
#include "model/core/color.h"
#include "model/core/files.h"
#include "model/core/text.h"
#include "model/formats/import.h"
#include "plugins/perimeter/m3d/geometry.h"
#include "plugins/perimeter/m3d/material_reader.h"

namespace sandtable::perimeter::m3d {
namespace {

constexpr std::size_t maxMatrices = 4'000'000;

bool isGlow(const Item& node) {
    constexpr int omni = 3;
    constexpr int freeSpot = 6;
    return node.block == Block::Light &&
           (node.get<int>(Tag::Subtype) == omni || node.get<int>(Tag::Subtype) == freeSpot);
}

Track<glm::vec3> glowColorsOf(const Item& light, const ChannelSampling& timing) {
    std::vector<Key<glm::vec3>> keys;
    for (const Item* key : light.all(Block::LightKey)) {
        keys.push_back(
            {static_cast<float>(key->get<int>(Tag::Time)), key->get(Tag::Color, glm::vec3(1))});
    }
    return timing.trackOf(keys);
}

template <class T> bool isAlways(const Track<T>& track, const T& value) {
    return std::ranges::all_of(track.values, [&](const T& each) { return each == value; });
}

/// Adds one file's scene to a model. The first channel supplies the nodes, meshes and materials.
class SceneReader {
public:
    /// If `model` already holds a scene, this scene is its companion logic model, whose meshes
    /// become only outlines.
    SceneReader(const Item& scene, const QString& path, Model& model, QStringList& sideFiles,
                Diagnostics& warnings)
        : m_channels(scene.all(Block::Channel)), m_path(path), m_model(model), m_warnings(warnings),
          m_isCompanion(model.nodes.size() > 1),
          m_resolver(model, path, scene.get(Tag::BumpScale, 1.0F), sideFiles, warnings) {}

    Status read() {
        if (m_channels.empty() || !m_channels.front()->find(Block::Lod)) {
            return failureAtOffset(
                9, Text::tr("the scene has no channel with anything in it; export it again"),
                m_path);
        }
        const ChannelSampling first = ChannelSampling::of(*m_channels.front());
        for (const Item* material :
             m_isCompanion ? std::vector<const Item*>()
                           : m_channels.front()->find(Block::Lod)->all(Block::Material)) {
            m_model.materials.push_back(readMaterial(*material, first, m_resolver, m_model));
        }
        Status status = checkSize();
        for (const Item* node : nodesIn(*m_channels.front())) {
            status = status ? addNode(*node, first) : status;
        }
        for (const Item* channel : status ? m_channels : std::vector<const Item*>()) {
            addChannel(*channel);
        }
        dropUnusedUvs();
        return status;
    }

private:
    [[nodiscard]] Status checkSize() const {
        std::size_t matrices = 0;
        for (const Item* channel : m_channels) {
            const int samples = ChannelSampling::of(*channel).samples;
            matrices += nodesIn(*channel).size() * samples;
            if (samples > maxSamples || matrices > maxMatrices) {
                return failureAtOffset(
                    channel->offset,
                    Text::tr("the channel's %1 samples pass the limit of %2, or that of "
                             "%3 matrices in a file; export fewer")
                        .arg(samples)
                        .arg(maxSamples)
                        .arg(maxMatrices),
                    m_path);
            }
        }
        return {};
    }

    void warn(const QString& message) {
        m_warnings.push_back({.severity = Severity::Warning, .message = message, .file = m_path});
    }

    [[nodiscard]] std::optional<int> nodeIndexOf(const QString& name) const {
        const auto found = m_nodeIndices.find(name.toLower());
        return found == m_nodeIndices.end() ? std::nullopt : std::optional(found->second);
    }

    Status addNode(const Item& block, const ChannelSampling& timing) {
        const QString name = block.text(Tag::Name);
        const QString parent = block.text(Tag::Parent);
        if (name.isEmpty() || nodeIndexOf(name)) {
            warn(Text::tr("the node \"%1\" is left out, since the game needs each to have a name "
                          "of its own")
                     .arg(name));
            return {};
        }
        const int number = static_cast<int>(m_model.nodes.size());
        Node node{name, nodeIndexOf(parent).value_or(m_rootGroup.value_or(0)),
                  bakedMatrices(block, timing).values.front(), true,
                  visibilityOf(block, timing).at(0, 1) != 0};
        if (!nodeIndexOf(parent) && !parent.isEmpty() && parent.toLower() != "scene root" &&
            !isLogicNode(node)) {
            warn(Text::tr("the parent \"%1\" does not come before the node \"%2\", which the game "
                          "would refuse")
                     .arg(parent, name));
        }
        node.parent = isBase(node) || (isLogicNode(node) && m_isCompanion &&
                                       !isLogicNode(m_model.nodes[node.parent]))
                          ? 0
                          : node.parent;
        if (number == 1 && block.block == Block::Helper && isGroupNode(node)) {
            m_rootGroup = number;
            node.local = glm::mat4(1);
        }
        m_nodeIndices[name.toLower()] = number;
        m_model.nodes.push_back(node);
        if (const Item* key = block.find(Block::LightKey); key && isGlow(block)) {
            m_model.glows.push_back({number, m_resolver.plain(block.text(Tag::File)),
                                     glowColorsOf(block, timing).at(0),
                                     key->get<float>(Tag::HalfSize), key->get<float>(Tag::Amount)});
        }
        return block.block == Block::Mesh ? addMesh(block, number) : Status();
    }

    Status addMesh(const Item& block, int node) {
        return readGeometry(block, m_path).and_then([&](Mesh mesh) -> Status {
            mesh.node = node;
            const bool isOutline = m_isCompanion || isBase(m_model.nodes[node]);
            if (isLogicNode(m_model.nodes[node]) && !isOutline &&
                mesh.material >= std::ssize(m_model.materials)) {
                // A logic model need not have any materials.
                mesh.material = static_cast<int>(m_model.materials.size());
                m_model.materials.push_back({.name = "logic"});
            }
            if (!isOutline && mesh.material >= std::ssize(m_model.materials)) {
                return failureAtOffset(
                    block.offset,
                    Text::tr(
                        "the mesh \"%1\" names a material that the file lacks; export it again")
                        .arg(block.text(Tag::Name)),
                    m_path);
            }
            if (!mesh.indices.empty()) {
                (isOutline ? m_model.outlines : m_model.meshes).push_back(std::move(mesh));
            }
            return {};
        });
    }

    void addChannel(const Item& channel) {
        const QString name = channel.text(Tag::Name).toLower();
        const ChannelSampling own = ChannelSampling::of(channel);
        if (!m_isCompanion) {
            m_model.clips.push_back({.name = name,
                                     .seconds = own.seconds(),
                                     .fps = static_cast<float>(own.fps),
                                     .firstFrame = own.firstFrame});
        } else if (!m_model.findClip(name)) {
            return;
        }
        Clip& clip = m_isCompanion ? m_model.clips[*m_model.findClip(name)] : m_model.clips.back();
        for (const Item* block : nodesIn(channel)) {
            if (const std::optional<int> node = nodeIndexOf(block->text(Tag::Name));
                node && node != m_rootGroup) {
                addMotion(clip, *block, *node, own);
            }
        }
        const Item* lod = m_isCompanion ? nullptr : channel.find(Block::Lod);
        for (const Item* block : lod ? lod->all(Block::Material) : std::vector<const Item*>()) {
            addMotion(clip, *block, own);
        }
    }

    void addMotion(Clip& clip, const Item& block, int node, const ChannelSampling& timing) {
        NodeMotion motion{.node = node,
                          .matrix = bakedMatrices(block, timing),
                          .shown = visibilityOf(block, timing)};
        // A logic model follows the drawn model by phase, so its keys are stretched to the clip's
        // length.
        for (std::vector<float>* times : {&motion.matrix.times, &motion.shown.times}) {
            for (float& time : *times) {
                time *= timing.seconds() > 0 ? clip.seconds / timing.seconds() : 1;
            }
        }
        const Node& rest = m_model.nodes[node];
        if (!isAlways(motion.matrix, rest.local) ||
            !isAlways(motion.shown, rest.isShown ? 1.0F : 0.0F)) {
            clip.motions.push_back(std::move(motion));
        }
        if (const std::optional<int> glow =
                indexOf(m_model.glows, [node](const Glow& each) { return each.node == node; });
            glow && block.find(Block::LightKey)) {
            clip.glows.push_back({*glow, glowColorsOf(block, timing)});
        }
    }

    void addMotion(Clip& clip, const Item& block, const ChannelSampling& timing) {
        const std::optional<int> index =
            indexOf(m_model.materials, [name = block.text(Tag::Name)](const Material& each) {
                return each.name.compare(name, Qt::CaseInsensitive) == 0;
            });
        if (!index) {
            return;
        }
        Material& material = m_model.materials[*index];
        MaterialMotion motion = readMaterialMotion(block, timing, *index);
        const MaterialMotion& start = m_firstMotions.try_emplace(*index, motion).first->second;
        if (!isAlways(motion.alpha, 1.0F) && material.blending == Blending::Opaque) {
            material.blending = Blending::Blend;
        }
        if (!isAlways(motion.color, start.color.at(0)) ||
            !isAlways(motion.alpha, start.alpha.at(0)) ||
            !isAlways(motion.emission, start.emission.at(0)) ||
            !isAlways(motion.uv, glm::mat3(1))) {
            clip.materials.push_back(std::move(motion));
        }
    }

    /// Clears the UV tracks that the game ignores. It applies a texture's matrix only if some
    /// channel has more than one key of it.
    void dropUnusedUvs() {
        std::set<int> animated;
        for (const Clip& clip : m_model.clips) {
            for (const MaterialMotion& motion : clip.materials) {
                animated.insert(motion.uv.times.size() > 1 ? motion.material : -1);
            }
        }
        for (Clip& clip : m_model.clips) {
            for (MaterialMotion& motion : clip.materials) {
                motion.uv = animated.contains(motion.material) ? motion.uv : Track<glm::mat3>();
            }
        }
    }

    std::vector<const Item*> m_channels;
    const QString& m_path;
    Model& m_model;
    Diagnostics& m_warnings;
    bool m_isCompanion; ///< Whether the scene is the logic model of a scene already read.
    TextureResolver m_resolver;
    std::map<QString, int> m_nodeIndices; ///< This file's nodes, by their lower-case names.
    std::optional<int> m_rootGroup;
    /// Each material's motion in the first channel, by material index.
    std::map<int, MaterialMotion> m_firstMotions;
};

} // namespace

bool isBase(const Node& node) {
    return node.name.compare(baseName, Qt::CaseInsensitive) == 0;
}

QString logicPathOf(const QString& path) {
    const QFileInfo file(path);
    return file.suffix().toLower() == "l3d"
               ? QString()
               : resolveIgnoringCase(file.dir(), file.completeBaseName() + ".l3d");
}

std::vector<const Item*> nodesIn(const Item& channel) {
    std::vector<const Item*> nodes;
    const Item* lod = channel.find(Block::Lod);
    for (const Item& item : lod ? std::span(lod->items) : std::span<const Item>()) {
        if (item.block == Block::Mesh || item.block == Block::Helper ||
            item.block == Block::Light || item.block == Block::Camera) {
            nodes.push_back(&item);
        }
    }
    return nodes;
}

bool isModel(const QString& path, const QByteArray& head) {
    // Assimp's "Model 3D" has the same extension, and starts with 3DMO or 3dmodel.
    const bool isNamedSo =
        path.endsWith(".m3d", Qt::CaseInsensitive) || path.endsWith(".l3d", Qt::CaseInsensitive);
    return head.toLower().startsWith(QByteArray("m3d", 4)) ||
           (isNamedSo && !QFileInfo(path).isDir() && !head.toLower().startsWith("3dm"));
}

Result<LoadedModel> readModel(const QString& path, QStringList& sideFiles) {
    const auto model = std::make_shared<Model>();
    model->nodes.push_back({.name = {}, .local = glm::mat4(fromFileSpace)});
    Diagnostics warnings;
    const auto add = [&](const QString& file) {
        return readFile(file)
            .and_then([&](const QByteArray& bytes) { return File::parse(bytes, file); })
            .and_then([&](const File& parsed) {
                return SceneReader(parsed.scene, file, *model, sideFiles, warnings).read();
            });
    };
    return add(path).map([&] {
        if (const QString logic = logicPathOf(path); !logic.isEmpty()) {
            sideFiles << logic;
            if (Status added = QFileInfo::exists(logic) ? add(logic) : Status(); !added) {
                added.error().severity = Severity::Warning;
                warnings.push_back(added.error());
            }
        }
        return LoadedModel{model, warnings};
    });
}

Result<Imported> importModel(const QString& path, const ModelLoader& /*models*/) {
    QStringList sideFiles;
    return readModel(path, sideFiles)
        .and_then([&](const LoadedModel& loaded) { return checkHasTriangles(*loaded.model, path); })
        .map([&] { return Imported{{recordAsAuthored(path)}}; });
}

} // namespace sandtable::perimeter::m3d
