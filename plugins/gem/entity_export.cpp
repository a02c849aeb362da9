#include "plugins/gem/entity_export.h"

#include "model/assets/mesh_edits.h"
#include "model/core/record_tree.h"
#include "plugins/gem/clip_writer.h"
#include "plugins/gem/entity_folder.h"
#include "plugins/gem/entity_writer.h"
#include "plugins/gem/mod_info.h"
#include "plugins/gem/model_entity.h"
#include "plugins/gem/model_reader.h"
#include "plugins/gem/model_writer.h"
#include "plugins/gem/references.h"

#include <set>

namespace sandtable::gem {
namespace {

/// Returns whether the record is one of the game's `.mdl` files, unchanged but for its clips, so
/// that it can be copied.
bool isNative(const ModelRecord* model) {
    if (!model || !model->file->absolute.endsWith(".mdl", Qt::CaseInsensitive)) {
        return false;
    }
    ModelRecord bare = *model;
    std::erase_if(bare.children, [](const RecordPtr& child) {
        return &child->type() == &KeyedClip::recordType() ||
               &child->type() == &CopiedClip::recordType();
    });
    return !bare.isReworked();
}

/// Returns the model of a part or a structure, or the record itself if it is a model.
const ModelRecord* modelOfEntity(const Record& record, const Record& project) {
    const auto* model = dynamic_cast<const ModelRecord*>(&record);
    return model ? model : entityOf(record).model->in(project);
}

const Assembly* assemblyOf(const ModelRecord* model, const PartModels& partModels) {
    const auto found = partModels.models.find(model->id);
    return found == partModels.models.end() ? nullptr : found->second.get();
}

class Exporter {
public:
    Exporter(const ExportJob& job, OutputFiles& output, const PartModels& partModels)
        : folder(job, output), m_job(job), m_project(partModels.project), m_partModels(partModels) {
    }

    Status run() {
        for (const RecordType* type : {&Structure::recordType(), &Part::recordType()}) {
            for (const Record* record : m_project.all(*type)) {
                const auto* part = dynamic_cast<const Part*>(record);
                if (m_job.only ? findRecord(*record, m_job.only->id) != nullptr
                               : !part || !*part->isStock) {
                    addWithParts(*record);
                }
            }
        }
        for (const ModelRecord* model : m_project.all<ModelRecord>()) {
            if (isImportedEntity(*model) && (!m_job.only || m_job.only == model)) {
                addWithParts(*model);
            }
        }
        for (const ModelRecord* model :
             folder.isEmpty() ? m_project.all<ModelRecord>() : std::vector<const ModelRecord*>()) {
            if (!m_job.only || m_job.only == model) {
                addModel(*model);
            }
        }
        return folder.status && folder.isEmpty()
                   ? failure(Text::tr("there is no structure to export"))
                   : folder.status;
    }

    /// Writes the entities of a structure that `isWanted`, and the wrecks that the project has
    /// made.
    void addLacking(const Record& structure, const QString& name,
                    const std::function<bool(const Record&)>& isWanted) {
        // Each entity's materials are named after it, so that none replaces another's in `common`.
        const auto withOwnMaterials = [&](const Record& entity, const QString& owner, auto add) {
            SharedMaterials common(entity.name);
            add(common);
            addTextures(owner, common);
        };
        if (isWanted(structure) && claim(structure)) {
            withOwnMaterials(structure, structure.name, [&](SharedMaterials& common) {
                addEntity(structure, structure.name, structure.name, common);
            });
        }
        for (const Record* inner : entitiesIn(structure, m_project)) {
            const auto* part = dynamic_cast<const Part*>(inner);
            if (!part && isWanted(*inner) && !EntityOrigin::of(*inner).original.isSet()) {
                addWithParts(*inner, isWanted);
            } else if (part && (isWanted(*part) || part->debris.isSet()) && claim(*part)) {
                withOwnMaterials(*part, name, [&](SharedMaterials& common) {
                    isWanted(*part) ? addEntity(*part, name + '/' + part->name, name, common)
                                    : addWreck(*part, name, common);
                });
            }
        }
    }

    EntityFolder folder;

private:
    /// Reserves the entity's name. Returns false if the entity is already written or cannot be
    /// written.
    bool claim(const Record& record) {
        if (!folder.status || !m_claimed.insert(record.id).second) {
            return false;
        }
        if (!isSafeBaseName(record.name)) {
            folder.fail(
                failure(Text::tr("the name %1 cannot be a folder's; rename it").arg(record.name)));
        } else if (!m_names.insert(record.name.toLower()).second) {
            folder.fail(failure(
                Text::tr("two entities are named %1, and the game would ignore one; rename it")
                    .arg(record.name)));
        }
        return folder.status.has_value();
    }

    /// In a mod, an imported entity keeps its place, so that it replaces the one that it came from.
    [[nodiscard]] QString baseFor(const Record& record) const {
        if (m_job.addon.isEmpty()) {
            return {};
        }
        const QFileInfo origin(EntityOrigin::of(record).file->absolute);
        const QString root =
            origin.filePath().isEmpty() ? QString() : resourceRootOf(origin.filePath());
        return !root.isEmpty() &&
                       origin.dir().dirName().compare(record.name, Qt::CaseInsensitive) == 0
                   ? "resource/" + QDir(root).relativeFilePath(QFileInfo(origin.path()).path())
                   : "resource/entity/" + m_job.addon;
    }

    void addWithParts(const Record& record,
                      const std::function<bool(const Record&)>& isWanted = {}) {
        if (!claim(record)) {
            return;
        }
        const QString outer = std::exchange(folder.base, baseFor(record));
        SharedMaterials common(record.name);
        addEntity(record, record.name, record.name, common);
        for (const Record* inner : entitiesIn(record, m_project)) {
            if (isWanted && !isWanted(*inner)) {
                continue;
            }
            if (dynamic_cast<const Structure*>(inner)) {
                addWithParts(*inner, isWanted);
            } else if (claim(*inner)) {
                addEntity(*inner, record.name + '/' + inner->name, record.name, common);
            }
        }
        addTextures(record.name, common);
        folder.base = outer;
    }

    void addModel(const ModelRecord& model) {
        Part part;
        part.name = model.name;
        part.model.set({model.name});
        const QString path = model.file->absolute;
        if (!isNative(&model) && (model.isReworked() || !isModel(path, headOf(path)))) {
            addWithParts(part);
        } else if (claim(part)) {
            folder.base = baseFor(part);
            isNative(&model)
                ? folder.copyModel(path, model.name, model.name, assemblyOf(&model, m_partModels))
                : folder.copySideFiles(EntityFiles(path), model.name);
        }
    }

    void addTextures(const QString& structure, const SharedMaterials& common) {
        for (const QString& name : common.textures.keys()) {
            folder.write(structure + "/common/" + name, common.textures[name]);
        }
    }

    void addEntity(const Record& record, const QString& path, const QString& structure,
                   SharedMaterials& common) {
        const bool isImported = isImportedEntity(record);
        const auto* part = dynamic_cast<const Part*>(&record);
        const Result<EntityFiles> files =
            isImported ? originalOf(record)
                       : createFiles(record.name, part ? EntityKind::Part : EntityKind::Frame,
                                     m_partModels.of(record), path, structure, common);
        folder.fail(files
                        .and_then([&](const EntityFiles& own) {
                            return withChanges(own, record, m_partModels);
                        })
                        .and_then([&](const EntityFiles& after) {
                            return checkExportable(record, *files, after);
                        })
                        .map([&](const EntityFiles& own) {
                            isImported ? folder.addImportedFiles(own, *files, path, record.name)
                                       : folder.addFiles(own, nullptr, path, record.name);
                        }));
        if (part) {
            addWreck(*part, structure, common);
        } else if (ModelEntity::is(record, EntityRole::Vehicle)) {
            addHulks(record);
        } else if (const Assembly* soldier =
                       ModelEntity::is(record, EntityRole::Soldier)
                           ? assemblyOf(modelOfEntity(record, m_project), m_partModels)
                           : nullptr;
                   soldier && !soldier->addedClips.empty()) {
            m_job.warn(Text::tr("the game plays a soldier's clips from its shared list, so move "
                                "the new sequences of %1 into human_anm.ext")
                           .arg(record.name));
        }
    }

    void addWreck(const Part& part, const QString& structure, SharedMaterials& common) {
        const QString name = part.name + "_x";
        const QString path = "x/" + structure + "_x/" + name;
        if (!part.hasWreck()) {
            if (const QString own = meshlessWreckOf(EntityOrigin::of(part).file->absolute);
                !own.isEmpty()) {
                folder.copyEntity(EntityFiles(own), path, name);
            }
        } else if (const ModelRecord* wreck = part.wreck->in(m_project);
                   isNative(wreck) && !part.debris.isSet()) {
            folder.copyModel(wreck->file->absolute, path, name);
        } else {
            folder.fail(createFiles(name, EntityKind::Wreck, m_partModels.wreckOf(part), path,
                                    structure, common)
                            .map([&](const EntityFiles& files) {
                                folder.addFiles(files, nullptr, path, name);
                            }));
        }
    }

    /// Copies the two entities that the game finds by a vehicle's name.
    void addHulks(const Record& vehicle) {
        for (const char* suffix : {"_x", "_xx"}) {
            if (const QString own =
                    vehicleWreckOf(EntityOrigin::of(vehicle).file->absolute, suffix);
                !own.isEmpty()) {
                folder.copyEntity(EntityFiles(own), "x/" + vehicle.name + suffix,
                                  vehicle.name + suffix);
            }
        }
    }

    /// Returns `after`, or fails if it changes a file outside the entity's folder. Warns if the
    /// entity keeps its imported meshes although its model has been changed.
    [[nodiscard]] Result<EntityFiles> checkExportable(const Record& record,
                                                      const EntityFiles& before,
                                                      const EntityFiles& after) const {
        const ModelRecord* model = modelOfEntity(record, m_project);
        bool hasMeshes = false;
        bool usesImportedModel = false;
        for (const QString& key : after.contents().keys()) {
            if (key.startsWith('/') && after.contents()[key] != before.contents().value(key)) {
                return failure(Text::tr("%1 has changes to %2, which lies outside its folder and "
                                        "is not exported; use Write Back")
                                   .arg(record.name, key));
            }
            hasMeshes = hasMeshes || after.contents()[key].toLower().contains("{volumeview");
            usesImportedModel = usesImportedModel ||
                                (isNative(model) && model->file->absolute == after.pathOf(key));
        }
        if (EntityOrigin::of(record).original.isSet() && !usesImportedModel &&
            (model || hasMeshes)) {
            m_job.warn(Text::tr("%1 keeps the meshes that it was imported with; reset its Original "
                                "to write its model afresh")
                           .arg(record.name));
        }
        return after;
    }

    /// Returns the initial files of a new entity. Its material files are written immediately.
    Result<EntityFiles> createFiles(const QString& name, EntityKind kind,
                                    const PartModel& partModel, const QString& path,
                                    const QString& structure, SharedMaterials& common) {
        if (!partModel.model && kind != EntityKind::Frame) {
            m_job.warn(Text::tr("%1 has no model, so the game will draw nothing for it").arg(name));
        } else if (partModel.model && !partModel.model->clips.empty() &&
                   !std::ranges::all_of(partModel.model->meshes, isRigid)) {
            m_job.warn(Text::tr("the clips of %1 do not move its skinned meshes in the game; "
                                "choose Fix ▸ Make Rigid")
                           .arg(name));
        }
        // The game may resolve a texture from the entity's folder or from the material's, and this
        // path works from both.
        const QString pathToTextures =
            kind == EntityKind::Wreck ? "../../../" + structure + "/common/" : "../common/";
        const QString pathToCommon = path == structure ? "common/" : "../common/";
        return newEntity(name, kind, partModel, common, pathToCommon)
            .map([&](const NewEntity& entity) {
                for (const QString& material : entity.materials) {
                    folder.write(
                        path + '/' + pathToCommon + material,
                        common.textOf(material, path == structure ? QString() : pathToTextures));
                }
                return entity.files;
            });
    }

    const ExportJob& m_job;
    const Record& m_project;
    const PartModels& m_partModels;
    std::set<RecordId> m_claimed;
    std::set<QString> m_names;
};

} // namespace

bool isImportedEntity(const Record& record) {
    return EntityOrigin::of(record).original.isSet();
}

Result<EntityFiles> withChanges(const EntityFiles& files, const Record& record,
                                const PartModels& partModels) {
    const ModelRecord* model = modelOfEntity(record, partModels.project);
    const Assembly* assembly =
        isImportedEntity(record) && isNative(model) ? assemblyOf(model, partModels) : nullptr;
    return (model == &record
                ? patched(files, ModelEntity::of(record)).map_error([&](Diagnostic error) {
                      error.message.prepend(Text::tr("in %1, ").arg(record.name));
                      return error;
                  })
                : patched(files, record))
        .and_then([&](const EntityFiles& after) {
            return assembly ? withAddedClips(after, *assembly) : after;
        });
}

Status exportEntities(const ExportJob& job, OutputFiles& output) {
    const PartModels partModels{*job.battle->project, job.battle->models};
    return Exporter(job, output, partModels).run().and_then([&] {
        return job.addon.isEmpty() ? Status() : addModInfo(job, output);
    });
}

Status exportLacking(const Record& structure, const std::function<bool(const Record&)>& lacksFiles,
                     const PartModels& partModels, OutputFiles& output, QStringList& warnings) {
    const QFileInfo folder(QFileInfo(EntityOrigin::of(structure).file->absolute).path());
    const ExportJob job{.battle = {},
                        .frames = {},
                        .target = folder.path(),
                        .warn = [&](const QString& message) { warnings << message; }};
    Exporter exporter(job, output, partModels);
    exporter.addLacking(structure, folder.fileName(), lacksFiles);
    return exporter.folder.status;
}

} // namespace sandtable::gem
