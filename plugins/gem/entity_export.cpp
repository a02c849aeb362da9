#include "plugins/gem/entity_export.h"

#include "model/core/record_tree.h"
#include "plugins/gem/entity_writer.h"
#include "plugins/gem/model_reader.h"
#include "plugins/gem/model_writer.h"

#include <set>

namespace sandtable::gem {
namespace {

const Entity& entityOf(const Record& record) {
    return dynamic_cast<const Entity&>(record);
}

Result<Files> originalOf(const Entity& entity) {
    return entity.original->data
               ? Files::fromBytes(entity.original->data->bytes(), entity.file->absolute)
               : Failure(entity.original->failure.value_or(Diagnostic()));
}

/// Those that its slots name, whichever variant is shown.
std::vector<const Record*> entitiesIn(const Record& structure, const Record& project) {
    std::vector<const Record*> entities;
    for (const Slot* slot : structure.all<Slot>()) {
        for (const Variant* variant : slot->all<Variant>()) {
            const Part* part = variant->part->in(project);
            entities.push_back(variant->part.isSet() ? static_cast<const Record*>(
                                                           part && !*part->isStock ? part : nullptr)
                                                     : variant->structure->in(project));
        }
    }
    std::erase(entities, nullptr);
    return entities;
}

bool isNative(const ModelRecord* model) {
    return model && model->file->absolute.endsWith(".mdl", Qt::CaseInsensitive);
}

class Exporter {
public:
    Exporter(const ExportJob& job, OutputFiles& output)
        : m_job(job), m_output(output),
          m_project(*job.battle->project), m_bodies{m_project, job.battle->models} {}

    Status run() {
        for (const RecordType* type : {&Structure::recordType(), &Part::recordType()}) {
            for (const Record* record : m_project.all(*type)) {
                const auto* part = dynamic_cast<const Part*>(record);
                if (m_job.only ? findRecord(*record, m_job.only->id) != nullptr
                               : !part || !*part->isStock) {
                    addWhole(*record);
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

    /// Returns whether it is still to be written, and can be.
    bool claim(const Record& record) {
        if (!m_status || !m_claimed.insert(record.id).second) {
            return false;
        }
        if (!isPlainName(record.name)) {
            fail(failure(Text::tr("the name %1 cannot be a folder's; rename it").arg(record.name)));
        } else if (!m_names.insert(record.name.toLower()).second) {
            fail(failure(
                Text::tr("two entities are named %1, and the game would ignore one; rename it")
                    .arg(record.name)));
        }
        return m_status.has_value();
    }

    void addWhole(const Record& record) {
        if (!claim(record)) {
            return;
        }
        Common common(record.name);
        addEntity(record, record.name, record.name, common);
        for (const Record* inner : entitiesIn(record, m_project)) {
            if (dynamic_cast<const Structure*>(inner)) {
                addWhole(*inner);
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
        if (!isNative(&model)) {
            addWhole(part);
        } else if (claim(part)) {
            copyModel(model, model.name, model.name);
        }
    }

    void addTextures(const QString& structure, const Common& common) {
        for (const QString& name : common.textures.keys()) {
            write(structure + "/common/" + name, common.textures[name]);
        }
    }

    void addEntity(const Record& record, const QString& folder, const QString& structure,
                   Common& common) {
        const Entity& entity = entityOf(record);
        const auto* part = dynamic_cast<const Part*>(&record);
        const Result<Files> files =
            entity.original.isSet() ? originalOf(entity)
                                    : made(record.name, part ? EntityKind::Part : EntityKind::Frame,
                                           m_bodies.of(record), folder, structure, common);
        fail(files.and_then([&](const Files& own) { return patched(own, record); })
                 .map([&](const Files& own) {
                     addFiles(own, folder, record.name, entity.original.isSet());
                 }));
        if (!part || !part->hasWreck()) {
            return;
        }
        const QString name = record.name + "_x";
        const QString place = "x/" + structure + "_x/" + name;
        if (const ModelRecord* wreck = part->wreck->in(m_project);
            isNative(wreck) && !part->debris.isSet()) {
            copyModel(*wreck, place, name);
        } else {
            addFiles(
                made(name, EntityKind::Wreck, m_bodies.wreckOf(*part), place, structure, common),
                place, name, false);
        }
    }

    /// It writes the materials at once.
    Files made(const QString& name, EntityKind kind, const PartModel& body, const QString& folder,
               const QString& structure, Common& common) {
        if (!body.model && kind != EntityKind::Frame) {
            m_job.warn(Text::tr("%1 has no model, so the game will draw nothing for it").arg(name));
        }
        // From its own folder and from that of its materials alike, since either may be meant.
        const QString way =
            kind == EntityKind::Wreck ? "../../../" + structure + "/common/" : "../common/";
        const NewEntity entity = newEntity(name, kind, body, common);
        for (const QString& material : entity.materials) {
            write(folder + (kind == EntityKind::Frame ? "/common/" : "/../common/") + material,
                  common.textOf(material, way));
        }
        return entity.files;
    }

    /// What lies under the resource root is shared with other entities, and stays there.
    void addFiles(const Files& files, const QString& folder, const QString& name, bool isImported) {
        const QFileInfo first(files.firstKey());
        for (const QString& key : files.remembered().keys()) {
            const bool isImplied =
                key.compare(first.completeBaseName() + ".mdl", Qt::CaseInsensitive) == 0 &&
                !files.remembered()[first.filePath()].toLower().contains(".mdl");
            const QString own = isImported ? QDir(QFileInfo(files.pathOf(first.filePath())).path())
                                                 .relativeFilePath(files.pathOf(key))
                                           : key;
            if (!key.startsWith('/')) {
                write(folder + '/' +
                          (key == files.firstKey() || isImplied
                               ? name + '.' + QFileInfo(key).suffix()
                               : own),
                      files.remembered()[key]);
            }
            if (isImported && key.endsWith(".mdl", Qt::CaseInsensitive)) {
                copySideFiles(files.pathOf(key), QFileInfo(files.pathOf(first.filePath())).dir(),
                              folder, files);
            }
        }
    }

    /// A model's meshes, materials and own textures, which are read from where they lie.
    void copySideFiles(const QString& model, const QDir& from, const QString& folder,
                       const Files& patchedOnes) {
        QStringList paths;
        if (const Result<LoadedModel> loaded = readModel(model, paths); !loaded) {
            m_job.warn(
                Text::tr("the meshes of %1 are left out: %2").arg(model, loaded.error().message));
        }
        for (const QString& key : patchedOnes.remembered().keys()) {
            paths.removeAll(patchedOnes.pathOf(key));
        }
        const QDir common(inAnyCase(from, "../common"));
        for (const QString& material : common.entryList({"*.mtl"}, QDir::Files)) {
            paths << common.filePath(material); // Even one that nothing uses.
        }
        const QString root = resourceRootOf(model);
        for (const QString& path : paths) {
            const bool isShared = !root.isEmpty() && path.startsWith(root) &&
                                  !path.startsWith(root + "/entity/", Qt::CaseInsensitive);
            if (const Result<QByteArray> bytes = isShared ? failure({}) : readFile(path)) {
                write(folder + '/' + from.relativeFilePath(path), *bytes);
            }
        }
    }

    /// With the definition that lies beside it, or else a plain one.
    void copyModel(const ModelRecord& model, const QString& folder, const QString& name) {
        const QFileInfo file(model.file->absolute);
        const QString path = inAnyCase(file.dir(), file.completeBaseName() + ".def");
        Files files(path);
        if (!QFileInfo::exists(path)) {
            files.put(files.firstKey(),
                      "{game_entity\r\n\t{Extension " + quoted(file.fileName()) + "}\r\n}\r\n");
        }
        fail(Definition::read(files).map([&](const std::shared_ptr<Definition>& entity) {
            entity->record(); // Which reads its polyhedra.
            addFiles(entity->files, folder, name, true);
        }));
    }

    void write(const QString& relative, const QByteArray& bytes) {
        const QString path = QDir::cleanPath(relative);
        if (path.startsWith("../") || path.contains(':')) {
            m_job.warn(
                Text::tr("%1 would lie outside the export's folder, and is left out").arg(path));
            return;
        }
        const auto [earlier, isNew] = m_written.try_emplace(path.toLower(), bytes);
        if (isNew && m_status) {
            fail(m_output.write(QDir(m_job.target).filePath(path), bytes));
        } else if (earlier->second != bytes) {
            m_job.warn(Text::tr("two different files would both be %1, and the first is written")
                           .arg(path));
        }
    }

    const ExportJob& m_job;
    OutputFiles& m_output;
    const Project& m_project;
    PartModels m_bodies;
    std::set<RecordId> m_claimed;
    std::set<QString> m_names;
    std::map<QString, QByteArray> m_written;
    Status m_status;
};

Status addRewrites(const Record& record, const Record& project, std::vector<Rewrite>& rewrites) {
    for (const Record* inner : entitiesIn(record, project)) {
        if (!entityOf(*inner).original.isSet() ||
            QFileInfo(entityOf(*inner).file->absolute)
                    .completeBaseName()
                    .compare(inner->name, Qt::CaseInsensitive) != 0) {
            return failure(Text::tr("%1 is new or renamed, and has no files of that name to write "
                                    "back into; export the structure instead")
                               .arg(inner->name));
        }
    }
    return originalOf(entityOf(record)).and_then([&](const Files& before) {
        return patched(before, record).map([&](const Files& after) {
            for (const QString& key : after.remembered().keys()) {
                const QByteArray bytes = after.remembered()[key];
                const auto renew = [id = record.id, key, bytes](Record& edited) {
                    changeRecord(edited, id, [&](Record& own) {
                        Files files = *originalOf(entityOf(own));
                        files.put(key, bytes);
                        dynamic_cast<Entity&>(own).original.set(BulkOf(FileCopy(files.bytes())));
                    });
                };
                const bool isOwnText =
                    key == after.firstKey() || key.endsWith(".mdl", Qt::CaseInsensitive);
                if (isOwnText || bytes != before.remembered().value(key)) {
                    rewrites.push_back(
                        {after.pathOf(key), before.remembered().value(key), bytes, renew});
                }
            }
        });
    });
}

} // namespace

Status exportEntities(const ExportJob& job, OutputFiles& output) {
    return Exporter(job, output).run();
}

Result<std::vector<Rewrite>> rewritesOf(const Record& project) {
    std::vector<Rewrite> rewrites;
    for (const RecordPtr& record : project.children) {
        const auto* entity = dynamic_cast<const Entity*>(record.get());
        if (const Status added = entity && entity->original.isSet()
                                     ? addRewrites(*record, project, rewrites)
                                     : Status();
            !added) {
            return Failure(added.error());
        }
    }
    if (rewrites.empty()) {
        return failure(
            Text::tr("no structure came from the game's files; open a frame's .def, or export"));
    }
    return rewrites;
}

} // namespace sandtable::gem
