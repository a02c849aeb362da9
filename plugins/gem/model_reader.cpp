#include "plugins/gem/model_reader.h"

#include "model/animation/pose.h"
#include "model/assets/mesh_edits.h"
#include "model/assets/textures.h"
#include "model/core/encoding.h"
#include "model/core/images.h"
#include "model/formats/import.h"
#include "model/structures/space.h"
#include "plugins/gem/clip_loading.h"
#include "plugins/gem/meshes.h"
#include "plugins/gem/references.h"
#include "plugins/gem/sequences.h"
#include "plugins/gem/skeleton.h"
#include "plugins/gem/soldier.h"

#include <QDateTime>
#include <map>
#include <mutex>

namespace sandtable::gem {
namespace {

/// The parts of a building share their textures, so each is decoded once while it is in use.
Result<QImage> sharedImage(const QString& path) {
    static std::mutex mutex;
    static std::map<std::pair<QString, QDateTime>, QImage> images;
    const std::scoped_lock lock(mutex);
    const std::pair key(path, QFileInfo(path).lastModified());
    if (images.contains(key)) {
        return images.at(key);
    }
    std::erase_if(images, [](const auto& entry) { return entry.second.isDetached(); });
    return readImage(path).map([&](const QImage& image) { return images[key] = image; });
}

class Reader {
public:
    Reader(const QString& path, QStringList& sideFiles) : m_files(path), m_sideFiles(sideFiles) {
        m_model.nodes.push_back({.name = {}, .local = toMetres(Space::Game)});
    }

    Result<LoadedModel> read() {
        const QString key = m_files.firstKey();
        const Status status =
            key.endsWith(".mtl", Qt::CaseInsensitive)
                ? expand(m_files, key, m_warnings).map([&](const ExpandedFile&) {
                      addBox(addNode(key), materialAt(key), 20);
                  })
            : headOf(m_files.pathOf(key)).startsWith("EPLY")
                ? addMeshes(key, addNode(QFileInfo(key).completeBaseName()))
                : expand(m_files, key, m_warnings).map([&](const ExpandedFile& file) {
                      addSkeleton(file);
                  });
        for (const QString& read : m_files.contents().keys()) {
            m_sideFiles << m_files.pathOf(read);
        }
        return status.map([&] {
            for (Mesh& mesh : m_model.meshes) {
                // A mesh that is read without its skeleton stays in its bind pose.
                mesh.influences.resize(mesh.joints.empty() ? 0 : mesh.influences.size());
            }
            if (m_model.meshes.empty()) {
                addBox(0, plainMaterial(), 4);
            }
            return LoadedModel{std::make_shared<Model>(std::move(m_model)), m_warnings};
        });
    }

    /// Reads the bones alone, with one clip. The clip has the speed of the sequence that names it.
    Result<LoadedModel> readWithClip(const AnimationFile& animation, const QString& path) {
        return expand(m_files, m_files.firstKey(), m_warnings).map([&](const ExpandedFile& file) {
            const Skeleton skeleton(file.root);
            addBones(skeleton);
            m_model.meshes.clear();
            SequenceList list;
            list.addSkeletonsOf(file, m_files, m_warnings);
            const auto own = std::ranges::find_if(list.sequences, [&](const Sequence& each) {
                return isSameFile(m_files.pathOf(each.key), path);
            });
            m_model.clips = {ClipBuilder(m_model, transformIn(*skeleton.bones.front().block), {})
                                 .build(animation, own == list.sequences.end() ? 1 : own->speed)};
            m_model.clips.front().name = QFileInfo(path).completeBaseName();
            return LoadedModel{std::make_shared<Model>(std::move(m_model))};
        });
    }

private:
    int addNode(const QString& name) {
        m_model.nodes.push_back({name, 0});
        return static_cast<int>(m_model.nodes.size()) - 1;
    }

    void addSkeleton(const ExpandedFile& file) {
        const Skeleton skeleton(file.root);
        addBones(skeleton);
        bindSkins(skeleton);
        if (!skeleton.bones.empty()) {
            loadClips(file,
                      ClipBuilder(m_model, transformIn(*skeleton.bones.front().block), m_strides),
                      m_model, m_files, m_warnings);
        }
        if (isSoldier(skeleton.names())) {
            addWeaponSocket(m_model);
        }
    }

    /// Gives skinned meshes their joints. A bone that the skeleton lacks stands for the mesh's own.
    void bindSkins(const Skeleton& skeleton) {
        const std::vector<glm::mat4> rest = restMatrices(m_model);
        for (const auto& [number, names] : m_skinBones) {
            Mesh& mesh = m_model.meshes[number];
            for (const QString& name : names) {
                const Bone* bone = name.isEmpty() ? nullptr : skeleton.find(name);
                const int node = bone ? static_cast<int>(bone - skeleton.bones.data()) + 1 : 0;
                mesh.joints.push_back(bone && glm::determinant(rest[node]) != 0
                                          ? Joint{node, glm::inverse(rest[node]) * rest[mesh.node]}
                                          : Joint{mesh.node});
            }
        }
    }

    void addBones(const Skeleton& skeleton) {
        for (const Bone& bone : skeleton.bones) {
            const int node = addNode(bone.name);
            const Item* visibility = bone.block->last(u"visibility");
            const glm::mat4 local = bone.parent < 0 ? bone.matrix : transformIn(*bone.block);
            // A `windowN_x` bone holds a pane's shards, which are hidden until the pane breaks.
            const bool areShards = bone.name.startsWith("window", Qt::CaseInsensitive) &&
                                   bone.name.endsWith("_x", Qt::CaseInsensitive) &&
                                   bone.parent >= 0;
            m_model.nodes[node] = {bone.name, bone.parent + 1,
                                   std::isfinite(glm::determinant(local)) ? local : glm::mat4(1),
                                   true,
                                   !areShards && (!visibility || visibility->numbers(1)[0] != 0)};
            const QString key = EntityFiles::keyOf(meshOf(bone), {});
            if (const Status added = key.isEmpty() ? Status() : addMeshes(key, node); !added) {
                warnOf(
                    key,
                    Text::tr("the mesh %1 is shown as a box: %2").arg(key, added.error().message));
                addBox(node, plainMaterial(), 4);
            }
        }
    }

    void warnOf(const QString& key, const QString& message) {
        m_sideFiles << m_files.pathOf(key);
        m_warnings.push_back({.severity = Severity::Warning,
                              .message = message,
                              .file = m_files.pathOf(m_files.firstKey())});
    }

    Status addMeshes(const QString& key, int node) {
        return m_files.read(key)
            .and_then([&](const QByteArray& bytes) { return readPly(bytes, m_files.pathOf(key)); })
            .map([&](std::vector<MaterialRun> runs) {
                for (MaterialRun& run : runs) {
                    run.mesh.node = node;
                    run.mesh.material = materialAt(EntityFiles::keyOf(run.material, key));
                    m_strides[node] = run.stride;
                    if (!run.mesh.influences.empty()) {
                        m_skinBones[m_model.meshes.size()] = run.bones;
                    }
                    m_model.meshes.push_back(std::move(run.mesh));
                }
            });
    }

    void addBox(int node, int material, float size) {
        Mesh& box = m_model.meshes.emplace_back(boxMesh(glm::vec3(size)));
        box.node = node;
        box.material = material;
        for (const glm::vec3 corner : box.positions) {
            box.uvs.emplace_back((corner.x + corner.y) / size, 0.5F - corner.z / size);
        }
    }

    int plainMaterial() { return materialAt({}); }

    int materialAt(const QString& key) {
        const auto [known, isNew] =
            m_materials.try_emplace(key.toLower(), m_model.materials.size());
        if (!isNew) {
            return known->second;
        }
        Material material{.name = key.isEmpty() ? "placeholder" : QFileInfo(key).completeBaseName(),
                          .color = {0.4, 0.4, 0.4, 1}};
        if (key.endsWith(".tex", Qt::CaseInsensitive)) {
            material.color = glm::vec4(1);
            material.texture = textureAt(key.chopped(4), {});
        } else if (const Result<ExpandedFile> file =
                       key.isEmpty() ? ExpandedFile() : expand(m_files, key, m_warnings);
                   !file) {
            warnOf(key,
                   Text::tr("the material %1 is shown grey: %2").arg(key, file.error().message));
        } else if (const Item* block = file->root.last(u"material")) {
            readMaterial(material, *block, key);
        }
        m_model.materials.push_back(material);
        return known->second;
    }

    void readMaterial(Material& material, const Item& block, const QString& key) {
        const auto wordOf = [&](QStringView name) {
            return block.last(name) ? block.last(name)->words().value(0) : QString();
        };
        const QString blend = wordOf(u"blend").toLower();
        material.blending = blend.startsWith("test") ? Blending::Cutout
                            : blend == "blend"       ? Blending::Blend
                            : blend == "add"         ? Blending::Add
                                                     : Blending::Opaque;
        material.cutoff = block.last(u"alpharef")
                              ? static_cast<float>(block.last(u"alpharef")->numbers(1)[0] / 255)
                              : material.cutoff;
        if (!wordOf(u"diffuse").isEmpty()) {
            material.color = glm::vec4(1);
            material.texture = textureAt(wordOf(u"diffuse"), key);
        }
    }

    int textureAt(const QString& reference, const QString& holder) {
        const QString path =
            m_sideFiles.emplace_back(m_files.pathOf(textureKeyOf(reference, {}, holder, m_files)));
        const auto [known, isNew] = m_textures.try_emplace(path, m_model.textures.size());
        if (isNew) {
            const Result<QImage> image = sharedImage(path);
            if (!image) {
                m_warnings.push_back(
                    textureWarning(reference, image.error(), m_files.pathOf(m_files.firstKey())));
            }
            m_model.textures.push_back({QFileInfo(path).fileName(), image.value_or(QImage())});
        }
        return known->second;
    }

    EntityFiles m_files;
    QStringList& m_sideFiles;
    Model m_model;
    Diagnostics m_warnings;
    std::map<QString, int> m_materials;
    std::map<QString, int> m_textures;
    std::map<std::size_t, QStringList> m_skinBones; ///< `MaterialRun::bones`, by mesh.
    std::map<int, qsizetype> m_strides;             ///< `MaterialRun::stride`, by node.
};

/// Returns the model beside a clip that has most of the clip's bones, or an empty string.
QString modelFor(const AnimationFile& animation, const QString& path) {
    std::pair<qsizetype, QString> best;
    for (const QFileInfo& model : QFileInfo(path).dir().entryInfoList({"*.mdl"}, QDir::Files)) {
        EntityFiles files(model.filePath());
        Diagnostics ignored;
        const ExpandedFile file = expand(files, files.firstKey(), ignored).value_or(ExpandedFile());
        const Skeleton skeleton(file.root);
        const auto shared = std::ranges::count_if(
            animation.bones, [&](const QString& bone) { return skeleton.find(bone) != nullptr; });
        best = shared > best.first ? std::pair(shared, model.filePath()) : best;
    }
    return best.second;
}

} // namespace

bool isModel(const QString& path, const QByteArray& head) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QByteArray text = withoutUtf16(head);
    return head.startsWith("EPLY") || (suffix == "mtl" && text.toLower().contains("{material")) ||
           (suffix == "mdl" && !text.contains('\0') && (text.contains('{') || text.contains('(')));
}

bool isClip(const QString& path, const QByteArray& head) {
    return head.startsWith("EANM") ||
           (QFileInfo(path).isFile() && path.endsWith(".anm", Qt::CaseInsensitive));
}

Result<LoadedModel> readClip(const QString& path, QStringList& sideFiles) {
    return readFile(path)
        .and_then([&](const QByteArray& bytes) { return readAnm(bytes, path); })
        .and_then([&](const AnimationFile& animation) -> Result<LoadedModel> {
            const QString skeleton = modelFor(animation, path);
            if (skeleton.isEmpty()) {
                return failure(Text::tr("a clip holds no skeleton, and no .mdl beside it has its "
                                        "bones; put it beside its model"),
                               path);
            }
            sideFiles << skeleton;
            return Reader(skeleton, sideFiles).readWithClip(animation, path);
        });
}

Result<LoadedModel> readModel(const QString& path, QStringList& sideFiles) {
    return Reader(path, sideFiles).read();
}

Result<Imported> importModel(const QString& path, const ModelLoader& /*models*/) {
    QStringList sideFiles;
    return readModel(path, sideFiles).map([&](const LoadedModel& loaded) {
        const std::shared_ptr<ModelRecord> record = recordAsAuthored(path);
        addBoneRoles(*record, boneNamesOf(*loaded.model));
        return Imported{{record}};
    });
}

} // namespace sandtable::gem
