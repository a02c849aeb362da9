#include "plugins/gem/entity_export.h"

#include "model/core/encoding.h"
#include "model/core/record_tree.h"
#include "plugins/gem/entity_writer.h"
#include "plugins/gem/model_reader.h"
#include "plugins/gem/model_writer.h"
#include "plugins/gem/references.h"

#include <set>

namespace sandtable::gem {
namespace {

/// Returns whether the record is one of the game's `.mdl` files, unchanged, so that it can be
/// copied.
bool isNative(const ModelRecord* model) {
    return model && model->file->absolute.endsWith(".mdl", Qt::CaseInsensitive) &&
           !model->isReworked();
}

class Exporter {
public:
    Exporter(const ExportJob& job, OutputFiles& output)
        : m_job(job), m_output(output),
          m_project(*job.battle->project), m_partModels{m_project, job.battle->models} {}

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
        for (const ModelRecord* model :
             m_written.empty() ? m_project.all<ModelRecord>() : std::vector<const ModelRecord*>()) {
            if (m_status && (!m_job.only || m_job.only == model)) {
                addModel(*model);
            }
        }
        return m_status && m_written.empty() ? failure(Text::tr("there is no structure to export"))
                                             : m_status;
    }

private:
    void fail(const Status& status) { m_status = m_status ? status : m_status; }

    /// Reserves the entity's name. Returns false if the entity is already written or cannot be
    /// written.
    bool claim(const Record& record) {
        if (!m_status || !m_claimed.insert(record.id).second) {
            return false;
        }
        if (!isSafeBaseName(record.name)) {
            fail(failure(Text::tr("the name %1 cannot be a folder's; rename it").arg(record.name)));
        } else if (!m_names.insert(record.name.toLower()).second) {
            fail(failure(
                Text::tr("two entities are named %1, and the game would ignore one; rename it")
                    .arg(record.name)));
        }
        return m_status.has_value();
    }

    void addWithParts(const Record& record) {
        if (!claim(record)) {
            return;
        }
        SharedMaterials common(record.name);
        addEntity(record, record.name, record.name, common);
        for (const Record* inner : entitiesIn(record, m_project)) {
            if (dynamic_cast<const Structure*>(inner)) {
                addWithParts(*inner);
            } else if (claim(*inner)) {
                addEntity(*inner, record.name + '/' + inner->name, record.name, common);
            }
        }
        addTextures(record.name, common);
    }

    void addModel(const ModelRecord& model) {
        Part part;
        part.name = model.name;
        part.model.set({model.name});
        const QFileInfo file(model.file->absolute);
        if (model.isReworked() || !isModel(file.filePath(), headOf(file.filePath()))) {
            addWithParts(part);
        } else if (claim(part)) {
            isNative(&model) ? copyModel(model, model.name, model.name)
                             : copySideFiles(EntityFiles(file.filePath()), model.name);
        }
    }

    void addTextures(const QString& structure, const SharedMaterials& common) {
        for (const QString& name : common.textures.keys()) {
            write(structure + "/common/" + name, common.textures[name]);
        }
    }

    void addEntity(const Record& record, const QString& folder, const QString& structure,
                   SharedMaterials& common) {
        const EntityOrigin& origin = EntityOrigin::of(record);
        const auto* part = dynamic_cast<const Part*>(&record);
        const Result<EntityFiles> files =
            origin.original.isSet()
                ? originalOf(record)
                : createFiles(record.name, part ? EntityKind::Part : EntityKind::Frame,
                              m_partModels.of(record), folder, structure, common);
        fail(files
                 .and_then([&](const EntityFiles& own) {
                     return patched(own, record).and_then([&](const EntityFiles& after) {
                         return checkExportable(record, own, after);
                     });
                 })
                 .map([&](const EntityFiles& own) {
                     origin.original.isSet() ? addImportedFiles(own, *files, folder, record.name)
                                             : addFiles(own, nullptr, folder, record.name);
                 }));
        if (!part) {
            return;
        }
        const QString name = record.name + "_x";
        const QString wreckFolder = "x/" + structure + "_x/" + name;
        if (!part->hasWreck()) {
            if (const QString path = meshlessWreckOf(origin.file->absolute); !path.isEmpty()) {
                copyEntity(EntityFiles(path), wreckFolder, name);
            }
        } else if (const ModelRecord* wreck = part->wreck->in(m_project);
                   isNative(wreck) && !part->debris.isSet()) {
            copyModel(*wreck, wreckFolder, name);
        } else {
            addFiles(createFiles(name, EntityKind::Wreck, m_partModels.wreckOf(*part), wreckFolder,
                                 structure, common),
                     nullptr, wreckFolder, name);
        }
    }

    /// Returns `after`, or fails if it changes a file outside the entity's folder. Warns if the
    /// entity keeps its imported meshes although its model has been changed.
    [[nodiscard]] Result<EntityFiles> checkExportable(const Record& record,
                                                      const EntityFiles& before,
                                                      const EntityFiles& after) const {
        const ModelRecord* model = entityOf(record).model->in(m_project);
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
    EntityFiles createFiles(const QString& name, EntityKind kind, const PartModel& partModel,
                            const QString& folder, const QString& structure,
                            SharedMaterials& common) {
        if (!partModel.model && kind != EntityKind::Frame) {
            m_job.warn(Text::tr("%1 has no model, so the game will draw nothing for it").arg(name));
        }
        // The game may resolve a texture from the entity's folder or from the material's, and this
        // path works from both.
        const QString pathToTextures =
            kind == EntityKind::Wreck ? "../../../" + structure + "/common/" : "../common/";
        const QString pathToCommon = folder == structure ? "common/" : "../common/";
        const NewEntity entity = newEntity(name, kind, partModel, common, pathToCommon);
        for (const QString& material : entity.materials) {
            write(folder + '/' + pathToCommon + material,
                  common.textOf(material, folder == structure ? QString() : pathToTextures));
        }
        return entity.files;
    }

    /// Writes an entity's files into `folder`. `before` is the imported entity that they are a
    /// patch of, or null. Files keyed from the resource root are shared with other entities, and
    /// are not written.
    void addFiles(const EntityFiles& files, const EntityFiles* before, const QString& folder,
                  const QString& name) {
        const QFileInfo first(files.firstKey());
        for (const QString& key : files.contents().keys()) {
            const bool isImplied =
                key.compare(first.completeBaseName() + ".mdl", Qt::CaseInsensitive) == 0 &&
                !files.contents()[first.filePath()].toLower().contains(".mdl");
            const QString own = before ? relativePathOf(key, files) : key;
            if (!key.startsWith('/')) {
                write(folder + '/' +
                          (key == files.firstKey() || isImplied
                               ? name + '.' + QFileInfo(key).suffix()
                               : own),
                      files.contents()[key],
                      before ? Origin{files.pathOf(key), before->contents().value(key), isSound}
                             : Origin());
            }
        }
    }

    void addImportedFiles(const EntityFiles& files, const EntityFiles& before,
                          const QString& folder, const QString& name) {
        addFiles(files, &before, folder, name);
        copySideFiles(files, folder);
    }

    /// Returns the path of the file with that key, relative to the folder of the first file.
    static QString relativePathOf(const QString& key, const EntityFiles& files) {
        return relativeResourcePath(QFileInfo(files.pathOf(files.firstKey())).dir(),
                                    files.pathOf(key));
    }

    /// Copies from disk the files that `files` refers to but does not hold, except shared
    /// resources.
    void copySideFiles(const EntityFiles& files, const QString& folder) {
        const References references = referencesOf(files);
        for (const QString& key : references.found) {
            const QString path = files.pathOf(key);
            const QString root = resourceRootOf(path);
            const bool isShared =
                !root.isEmpty() && !path.startsWith(root + "/entity/", Qt::CaseInsensitive);
            if (!isShared && !files.holds(key)) {
                fail(readFileAllowingEmpty(path).map([&](const QByteArray& bytes) {
                    write(folder + '/' + relativePathOf(key, files), withoutUtf16(bytes),
                          {path, {}});
                }));
            }
        }
        QStringList missing = references.missing;
        missing.removeIf([](const QString& key) { return key.startsWith('/'); });
        if (!missing.isEmpty()) {
            m_job.warn(
                Text::tr("%1 names files that were not found, and a missing one may stop the "
                         "game: %2")
                    .arg(files.firstKey(), missing.join(", ")));
        }
    }

    /// Copies a model with the definition that lies beside it, or else with a minimal definition.
    void copyModel(const ModelRecord& model, const QString& folder, const QString& name) {
        const QFileInfo file(model.file->absolute);
        const QString named = resolveIgnoringCase(file.dir(), name + ".def");
        const QString path =
            QFileInfo::exists(named)
                ? named
                : resolveIgnoringCase(file.dir(), file.completeBaseName() + ".def");
        EntityFiles files(path);
        if (!QFileInfo::exists(path)) {
            files.put(files.firstKey(),
                      "{game_entity\r\n\t{Extension " + quoted(file.fileName()) + "}\r\n}\r\n");
        }
        copyEntity(files, folder, name);
    }

    void copyEntity(const EntityFiles& files, const QString& folder, const QString& name) {
        fail(Definition::read(files).map([&](const std::shared_ptr<Definition>& entity) {
            entity->record(); // Building the record loads the polyhedron files.
            // The project holds no copy of these files, so they are not written as a patch.
            addImportedFiles(entity->files, EntityFiles(files.ownPathOf(files.firstKey())), folder,
                             name);
        }));
    }

    void write(const QString& relative, const QByteArray& bytes, Origin origin = {}) {
        const QString path = QDir::cleanPath(relative);
        if (path.startsWith("../") || path.contains(':')) {
            m_job.warn(
                Text::tr("%1 would lie outside the export's folder, and is left out").arg(path));
            return;
        }
        const auto [earlier, isNew] = m_written.try_emplace(path.toLower(), bytes);
        if (isNew && m_status) {
            fail(
                m_output.writePatched(QDir(m_job.target).filePath(path), bytes, std::move(origin)));
        } else if (earlier->second != bytes) {
            m_job.warn(Text::tr("two different files would both be %1, and the first is written")
                           .arg(path));
        }
    }

    const ExportJob& m_job;
    OutputFiles& m_output;
    const Project& m_project;
    PartModels m_partModels;
    std::set<RecordId> m_claimed;
    std::set<QString> m_names;
    std::map<QString, QByteArray> m_written;
    Status m_status;
};

} // namespace

Status exportEntities(const ExportJob& job, OutputFiles& output) {
    return Exporter(job, output).run();
}

} // namespace sandtable::gem
