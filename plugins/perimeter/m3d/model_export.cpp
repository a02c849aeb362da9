#include "plugins/perimeter/m3d/model_export.h"

#include "model/core/images.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/formats/export.h"
#include "plugins/perimeter/m3d/channel_table.h"
#include "plugins/perimeter/m3d/model_reader.h"
#include "plugins/perimeter/mod_paths.h"

#include <QCryptographicHash>
#include <bit>

namespace sandtable::perimeter::m3d {
namespace {

/// Parses the M3D or L3D file at the path. None if it is missing, damaged or of another format.
std::optional<File> fileAt(const QString& path) {
    const Result<File> file =
        (isModel({}, headOf(path)) ? readFile(path) : failure({}))
            .and_then([&](const QByteArray& bytes) { return File::parse(bytes, path); });
    return file ? std::optional(*file) : std::nullopt;
}

const Item* sceneOf(const std::optional<File>& file) {
    return file ? &file->scene : nullptr;
}

std::vector<RecordPtr> ownTableOf(const ModelRecord& record) {
    std::vector<RecordPtr> table;
    std::ranges::copy_if(record.children, std::back_inserter(table), [](const RecordPtr& child) {
        return &child->type() == &Channel::recordType();
    });
    return table;
}

/// Whether the record changes anything in its source file. Textures do not count, since they are
/// separate files.
bool isChanged(const ModelRecord& record, const Assembly& assembly, const Item& source) {
    const std::vector<RecordPtr> own = ownTableOf(record);
    const auto isSame = [](const RecordPtr& a, const RecordPtr& b) { return sameContent(*a, *b); };
    return record.children.size() > own.size() + record.all<TextureFile>().size() ||
           assembly.model->nodes.front().local != glm::mat4(1) || *record.asAuthored().inPlace ||
           (!own.empty() &&
            !std::ranges::equal(own, tableOfClips(*assembly.model, &source), isSame));
}

/// Returns the textures that the record's source file names, or the record's replacements for them.
TextureFiles texturesOfSource(const ModelRecord& record) {
    TextureFiles files;
    QStringList paths;
    std::ignore = readModel(record.file->absolute, paths);
    paths.removeAll(logicPathOf(record.file->absolute));
    for (const QString& path : paths) {
        const QString name = QFileInfo(path).fileName();
        const auto* chosen =
            static_cast<const TextureFile*>(record.child(TextureFile::recordType(), name));
        const QString inFolder = record.textures.isSet()
                                     ? resolveIgnoringCase(record.textures->absolute, name)
                                     : QString();
        const QString used = chosen                        ? chosen->file->absolute
                             : QFileInfo::exists(inFolder) ? inFolder
                                                           : path;
        const Result<QImage> image = readImage(used);
        const bool fits = !image || (std::has_single_bit(static_cast<unsigned>(image->width())) &&
                                     std::has_single_bit(static_cast<unsigned>(image->height())));
        if (fits &&
            QFileInfo(used).suffix().compare(QFileInfo(name).suffix(), Qt::CaseInsensitive) == 0) {
            std::ignore = readFile(used).map([&](const QByteArray& bytes) { files[name] = bytes; });
        } else if (image) {
            const QImage sized = resizedToPowerOfTwo(*image);
            const QByteArray bytes = encodeImage(sized, name);
            files[name] = bytes.isEmpty() ? encodeTga(sized) : bytes;
        }
    }
    return files;
}

void warnOfLosses(const ModelRecord& record, const Model& model, const ExportJob& job) {
    const auto warnIf = [&](bool isSo, const QString& message) {
        if (isSo) {
            job.warn(message.arg(record.name));
        }
    };
    const auto isLogicMesh = [&](const Mesh& mesh) { return isLogicNode(model.nodes[mesh.node]); };
    warnIf(std::ranges::any_of(model.meshes, [](const Mesh& mesh) { return !mesh.colors.empty(); }),
           Text::tr("%1 has vertex colours, which the game's models cannot hold"));
    warnIf(std::ranges::any_of(model.materials,
                               [](const Material& each) { return each.emissionMap.has_value(); }),
           Text::tr("%1 has emission maps, which the game's models cannot hold"));
    warnIf(
        std::ranges::any_of(model.nodes, isLogicNode) &&
            std::ranges::none_of(model.meshes, isLogicMesh) &&
            std::ranges::none_of(model.outlines, isLogicMesh),
        Text::tr(
            "%1 has logic nodes but no \"logic bound\" box, by which the game sizes it; add one"));
}

/// Replaces `file` with a newly written scene. If it already holds a scene, that scene's materials
/// and meshes are kept.
Status rebuild(std::optional<File>& file, SceneKind kind, const Model& model,
               const std::vector<ChannelPlan>& plans, MaterialWriter& materials) {
    std::vector<ChannelExtras> channelExtras;
    for (const ChannelPlan& plan : plans) {
        Result<ChannelExtras> extras = materials.extrasFor(plan);
        if (!extras) {
            return Failure(extras.error());
        }
        channelExtras.push_back(std::move(*extras));
    }
    return sceneFor(model, kind, plans, channelExtras, sceneOf(file)).map([&](Item made) {
        file = File{std::move(made)};
    });
}

/// Rebuilds `scene` and `logic`, and returns the new textures. `source` is the scene of the
/// record's file, or null if that is not an M3D. On entry `scene` holds that file, or is empty if
/// nothing of it can be kept.
Result<TextureFiles> rebuild(const ModelRecord& record, const Model& model, TextureType type,
                             const Item* source, std::optional<File>& scene,
                             std::optional<File>& logic) {
    const std::vector<RecordPtr> own = ownTableOf(record);
    const Model none;
    MaterialWriter materials(scene ? none : model, fileStem(record.name), type);
    MaterialWriter plain(none, {}, type);
    return plansFor(own.empty() ? tableOfClips(model, source) : own, model, source)
        .and_then([&](const std::vector<ChannelPlan>& plans) {
            return rebuild(scene, SceneKind::Model, model, plans, materials).and_then([&] {
                return std::ranges::any_of(model.nodes, isLogicNode)
                           ? rebuild(logic, SceneKind::Logic, model, plans, plain)
                           : Status();
            });
        })
        .map([&] { return materials.files; });
}

} // namespace

Field TextureChoice::textureField() {
    return sandtable::field(
        &TextureChoice::textureType,
        {.key = "textures",
         .label = Text::tr("Textures as"),
         .help = Text::tr("The file format of the textures that are written afresh."),
         .choices = {{"tga", "TGA"}, {"png", "PNG"}}});
}

const RecordType& Options::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "m3d",
            .label = Text::tr("M3D options"),
            .create = createRecord<Options>,
            .fields =
                {field(&Options::bumpScale,
                       {.key = "bumpScale",
                        .label = Text::tr("Bump scale"),
                        .help = Text::tr(
                            "How steep the model's height maps are. A normal map is not affected."),
                        .range = {-1000, 1000},
                        .step = 0.1,
                        .whenUnset = Text::tr("The model's own, or 1")}),
                 TextureChoice::textureField()},
            .single = true};
    });
}

QStringList exportBlockersIn(const Model& model) {
    constexpr std::size_t maxVertices = 65'536;
    QStringList blockers;
    if (const auto skinned = std::ranges::find_if(
            model.meshes, [](const Mesh& mesh) { return !mesh.joints.empty(); });
        skinned != model.meshes.end()) {
        blockers
            << Text::tr(
                   "\"%1\" has a skin, and an M3D has rigid parts only; choose Fix ▸ Make Rigid")
                   .arg(model.nodes[skinned->node].name);
    }
    if (const auto morphed = std::ranges::find_if(model.meshes, &Mesh::deforms);
        morphed != model.meshes.end()) {
        blockers << Text::tr("\"%1\" has morphs or a cache, and an M3D has rigid parts only; "
                             "export the model without")
                        .arg(model.nodes[morphed->node].name);
    }
    std::map<int, std::size_t> vertices;
    for (const Mesh& mesh : model.meshes) {
        vertices[mesh.material] += mesh.positions.size();
    }
    for (const auto& [material, count] : vertices) {
        if (count > maxVertices) {
            blockers << Text::tr(
                            "the material \"%1\" has too many vertices for an M3D: %2, where the "
                            "limit is %3; simplify its meshes, or share them among more materials")
                            .arg(model.materials[material].name, QString::number(count),
                                 QString::number(maxVertices));
        }
    }
    return blockers;
}

QString fileStem(const QString& name) {
    static const QRegularExpression unsafe("[^a-z0-9]+");
    static const QRegularExpression foreign("[^ -~]");
    const QString stem = name.toLower().replace(unsafe, "_").remove("_bump").left(100);
    // Without a hash, names in another alphabet would all give the same stem.
    return name.contains(foreign) || !isWindowsName(stem)
               ? stem + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Md5)
                            .toHex()
                            .left(6)
               : stem;
}

Result<ModelFiles> filesOf(const ModelRecord& record, const ExportJob& job,
                           std::optional<float> bumpScale, TextureType type) {
    return assembleForExport(record, job)
        .and_then([&](const AssemblyPtr& assembly) -> Result<ModelFiles> {
            const Model& model = *assembly->model;
            const std::optional<File> source = fileAt(record.file->absolute);
            std::optional<File> scene = record.isReworked() ? std::nullopt : source;
            if (source && !scene) {
                job.warn(
                    Text::tr(
                        "%1 has been reworked, so it is written afresh, without its highlights, "
                        "reflections and other races' textures")
                        .arg(record.name));
            }
            std::optional<File> logic =
                scene ? fileAt(logicPathOf(record.file->absolute)) : std::nullopt;
            const bool isNative = scene.has_value();
            const bool isKept = scene && !isChanged(record, *assembly, scene->scene);
            if (const QStringList blockers = isKept ? QStringList() : exportBlockersIn(model);
                !blockers.isEmpty()) {
                return failure(blockers.front(), record.file->absolute);
            }
            warnOfLosses(record, model, job);
            return (isKept ? TextureFiles()
                           : rebuild(record, model, type, sceneOf(source), scene, logic))
                .map([&](TextureFiles textures) {
                    if (bumpScale && *bumpScale != scene->scene.get(Tag::BumpScale, 1.0F)) {
                        scene->scene.set(Item::of(Tag::BumpScale, *bumpScale));
                    }
                    return ModelFiles{scene->bytes(), logic ? logic->bytes() : QByteArray(),
                                      isNative ? texturesOfSource(record) : std::move(textures)};
                });
        });
}

Status exportModel(const ExportJob& job, OutputFiles& output) {
    const auto& options = static_cast<const Options&>(*job.options);
    const Setting<double>& bumpScale = options.bumpScale;
    return chosenModel(job)
        .and_then([&](const ModelRecord* record) {
            return filesOf(*record, job,
                           bumpScale.isSet() ? std::optional<float>(*bumpScale) : std::nullopt,
                           *options.textureType);
        })
        .and_then([&](const ModelFiles& files) {
            const auto write = [&](const QString& path, const QByteArray& bytes) {
                return checkIfInMod(path).and_then([&] { return output.write(path, bytes); });
            };
            Status status = write(job.target, files.model);
            status = status && !files.logic.isEmpty() ? write(logicPathOf(job.target), files.logic)
                                                      : status;
            for (const auto& [name, bytes] : files.textures) {
                const QString path = resolveIgnoringCase(
                    QFileInfo(job.target).dir(), name.contains('/') ? name : textureFolder + name);
                status = status ? write(path, bytes) : status;
            }
            return status;
        });
}

Proposal propose(const ExportJob& job) {
    const auto& record = static_cast<const ModelRecord&>(*job.only);
    const ModelPtr& model = job.battle->models.at(record.id)->model;
    const std::optional<File> source = fileAt(record.file->absolute);
    const std::optional<File> replaced = fileAt(job.target);
    const auto options = std::make_shared<Options>();
    if (const Item* scene = sceneOf(replaced ? replaced : source)) {
        options->bumpScale.set(QString::number(scene->get(Tag::BumpScale, 1.0F)).toDouble());
    }
    Proposal proposal{
        ownTableOf(record), options,
        Text::tr("These are the channels that the model has kept from its last export.")};
    if (!model) {
        return proposal;
    }
    if (proposal.rows.empty()) {
        proposal.rows =
            replaced ? tableOfFile(replaced->scene, *model) : tableOfClips(*model, sceneOf(source));
        proposal.note = replaced
                            ? Text::tr("These are the channels of the file that is being replaced.")
                            : Text::tr("Each clip is a channel. To cut a long take, add a row for "
                                       "each of its parts.");
    }
    proposal.note += Text::tr(" The model is written where its file has it, and at that size.");
    proposal.check = [model](const std::vector<RecordPtr>& rows) {
        return plansFor(rows, *model, nullptr).map([](const auto&) {});
    };
    return proposal;
}

} // namespace sandtable::perimeter::m3d
