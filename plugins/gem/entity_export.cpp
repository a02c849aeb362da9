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

bool isNative(const ModelRecord* model) {
    return model && model->file->absolute.endsWith(".mdl", Qt::CaseInsensitive) &&
           !model->isReworked();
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
        if (!isSafeBaseName(record.name)) {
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
        const QFileInfo file(model.file->absolute);
        if (model.isReworked() || !isModel(file.filePath(), headOf(file.filePath()))) {
            addWhole(part);
        } else if (claim(part)) {
            isNative(&model) ? copyModel(model, model.name, model.name)
                             : copySideFiles(Files(file.filePath()), model.name);
        }
    }

    void addTextures(const QString& structure, const Common& common) {
        for (const QString& name : common.textures.keys()) {
            write(structure + "/common/" + name, common.textures[name]);
        }
    }

    void addEntity(const Record& record, const QString& folder, const QString& structure,
                   Common& common) {
        const EntityOrigin& origin = EntityOrigin::of(record);
        const auto* part = dynamic_cast<const Part*>(&record);
        const Result<Files> files =
            origin.original.isSet() ? originalOf(record)
                                    : made(record.name, part ? EntityKind::Part : EntityKind::Frame,
                                           m_bodies.of(record), folder, structure, common);
        fail(files
                 .and_then([&](const Files& own) {
                     return patched(own, record).and_then([&](const Files& after) {
                         return checked(record, own, after);
                     });
                 })
                 .map([&](const Files& own) {
                     origin.original.isSet() ? addImportedFiles(own, *files, folder, record.name)
                                             : addFiles(own, nullptr, folder, record.name);
                 }));
        if (!part) {
            return;
        }
        const QString name = record.name + "_x";
        const QString place = "x/" + structure + "_x/" + name;
        if (!part->hasWreck()) {
            if (const QString path = meshlessWreckOf(origin.file->absolute); !path.isEmpty()) {
                copyEntity(Files(path), place, name);
            }
        } else if (const ModelRecord* wreck = part->wreck->in(m_project);
                   isNative(wreck) && !part->debris.isSet()) {
            copyModel(*wreck, place, name);
        } else {
            addFiles(
                made(name, EntityKind::Wreck, m_bodies.wreckOf(*part), place, structure, common),
                nullptr, place, name);
        }
    }

    /// The files after, unless a change to them could not be exported.
    [[nodiscard]] Result<Files> checked(const Record& record, const Files& before,
                                        const Files& after) const {
        const ModelRecord* model = entityOf(record).model->in(m_project);
        bool hasMeshes = false;
        bool wearsOwn = false;
        for (const QString& key : after.remembered().keys()) {
            if (key.startsWith('/') && after.remembered()[key] != before.remembered().value(key)) {
                return failure(Text::tr("%1 has changes to %2, which lies outside its folder and "
                                        "is not exported; use Write Back")
                                   .arg(record.name, key));
            }
            hasMeshes = hasMeshes || after.remembered()[key].toLower().contains("{volumeview");
            wearsOwn = wearsOwn || (isNative(model) && model->file->absolute == after.pathOf(key));
        }
        if (EntityOrigin::of(record).original.isSet() && !wearsOwn && (model || hasMeshes)) {
            m_job.warn(Text::tr("%1 keeps the meshes that it was imported with; reset its Original "
                                "to write its model afresh")
                           .arg(record.name));
        }
        return after;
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
        const QString wayToCommon = folder == structure ? "common/" : "../common/";
        const NewEntity entity = newEntity(name, kind, body, common, wayToCommon);
        for (const QString& material : entity.materials) {
            write(folder + '/' + wayToCommon + material,
                  common.textOf(material, folder == structure ? QString() : way));
        }
        return entity.files;
    }

    /// `before` is the imported entity that the files are a patch of, or null. What lies under the
    /// resource root is shared with other entities, and stays there.
    void addFiles(const Files& files, const Files* before, const QString& folder,
                  const QString& name) {
        const QFileInfo first(files.firstKey());
        for (const QString& key : files.remembered().keys()) {
            const bool isImplied =
                key.compare(first.completeBaseName() + ".mdl", Qt::CaseInsensitive) == 0 &&
                !files.remembered()[first.filePath()].toLower().contains(".mdl");
            const QString own = before ? wayTo(key, files) : key;
            if (!key.startsWith('/')) {
                write(folder + '/' +
                          (key == files.firstKey() || isImplied
                               ? name + '.' + QFileInfo(key).suffix()
                               : own),
                      files.remembered()[key],
                      before ? Origin{files.pathOf(key), before->remembered().value(key), isSound}
                             : Origin());
            }
        }
    }

    void addImportedFiles(const Files& files, const Files& before, const QString& folder,
                          const QString& name) {
        addFiles(files, &before, folder, name);
        copySideFiles(files, folder);
    }

    /// From the folder of the first file.
    static QString wayTo(const QString& key, const Files& files) {
        return wayFrom(QFileInfo(files.pathOf(files.firstKey())).dir(), files.pathOf(key));
    }

    /// All that the files refer to and do not hold, which is read from where it lies.
    void copySideFiles(const Files& files, const QString& folder) {
        const References references = referencesOf(files);
        for (const QString& key : references.found) {
            const QString path = files.pathOf(key);
            const QString root = resourceRootOf(path);
            const bool isShared =
                !root.isEmpty() && !path.startsWith(root + "/entity/", Qt::CaseInsensitive);
            if (!isShared && !files.holds(key)) {
                fail(readFileAllowingEmpty(path).map([&](const QByteArray& bytes) {
                    write(folder + '/' + wayTo(key, files), withoutUtf16(bytes), {path, {}});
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

    /// With the definition that lies beside it, or else a plain one.
    void copyModel(const ModelRecord& model, const QString& folder, const QString& name) {
        const QFileInfo file(model.file->absolute);
        const QString named = resolveIgnoringCase(file.dir(), name + ".def");
        const QString path =
            QFileInfo::exists(named)
                ? named
                : resolveIgnoringCase(file.dir(), file.completeBaseName() + ".def");
        Files files(path);
        if (!QFileInfo::exists(path)) {
            files.put(files.firstKey(),
                      "{game_entity\r\n\t{Extension " + quoted(file.fileName()) + "}\r\n}\r\n");
        }
        copyEntity(files, folder, name);
    }

    void copyEntity(const Files& files, const QString& folder, const QString& name) {
        fail(Definition::read(files).map([&](const std::shared_ptr<Definition>& entity) {
            entity->record(); // Which reads its polyhedra.
            // The project holds no copy of these files, so they are no patch of one.
            addImportedFiles(entity->files, Files(files.ownPathOf(files.firstKey())), folder, name);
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
    PartModels m_bodies;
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
