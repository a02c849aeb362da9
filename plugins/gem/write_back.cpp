#include "plugins/gem/write_back.h"

#include "model/core/files.h"
#include "model/core/record_tree.h"
#include "plugins/gem/entity_export.h"
#include "plugins/gem/entity_writer.h"
#include "plugins/gem/references.h"
#include "plugins/gem/source.h"

namespace sandtable::gem {
namespace {

QString importedName(const Record& record) {
    return QFileInfo(EntityOrigin::of(record).file->absolute).completeBaseName();
}

/// Whether an entity is new, renamed or a duplicate, and so has no files of its name to patch.
bool lacksFiles(const Record& entity) {
    return !isImportedEntity(entity) ||
           importedName(entity).compare(entity.name, Qt::CaseInsensitive) != 0;
}

/// Adds the files of the new and renamed entities of an imported one. They are written afresh each
/// time, as an export writes them.
Status addLacking(const Record& record, const PartModels& partModels,
                  std::vector<Rewrite>& rewrites) {
    OutputFiles output{OutputFiles::InMemory()};
    QStringList warnings;
    return exportLacking(record, lacksFiles, partModels, output, warnings).map([&] {
        for (const auto& [path, file] : output.wanted()) {
            const bool isCopyOntoItself = isSameFile(path, file.origin.path);
            if (!isCopyOntoItself && std::ranges::count(rewrites, path, &Rewrite::path) == 0) {
                rewrites.push_back({.path = path,
                                    .original = {},
                                    .bytes = *file.bytes,
                                    .renew = [](Record&) {},
                                    .warnings = warnings});
            }
        }
    });
}

/// The project holds no copy of a clip that the entity plays, but shows it as it is on disk.
QByteArray originalAt(const QString& key, const EntityFiles& before) {
    return !before.holds(key) && referencesOf(before).found.contains(key, Qt::CaseInsensitive)
               ? readFile(before.pathOf(key)).value_or(QByteArray())
               : before.contents().value(key);
}

/// Whether an imported structure places the part, and so takes its new files.
bool isInImportedStructure(const Record& part, const Record& project) {
    return std::ranges::any_of(project.all<Structure>(), [&](const Structure* structure) {
        return isImportedEntity(*structure) &&
               std::ranges::count(entitiesIn(*structure, project), &part) > 0;
    });
}

Status addPatches(const Record& record, const PartModels& partModels,
                  std::vector<Rewrite>& rewrites) {
    return originalOf(record).and_then([&](const EntityFiles& before) {
        return withChanges(before, record, partModels).map([&](const EntityFiles& after) {
            for (const QString& key : after.contents().keys()) {
                const QByteArray bytes = after.contents()[key];
                const auto renew = [id = record.id, key, bytes](Record& edited) {
                    changeRecord(edited, id, [&](Record& own) {
                        EntityFiles files = *originalOf(own);
                        files.put(key, bytes);
                        EntityOrigin::edit(own).original.set(BulkOf(FileCopy(files.bytes())));
                    });
                };
                const bool isOwnText =
                    key == after.firstKey() || key.endsWith(".mdl", Qt::CaseInsensitive);
                if (isOwnText || bytes != before.contents().value(key)) {
                    rewrites.push_back({.path = after.pathOf(key),
                                        .original = originalAt(key, before),
                                        .bytes = bytes,
                                        .renew = renew,
                                        .isSound = isSound});
                }
            }
        });
    });
}

} // namespace

Result<std::vector<Rewrite>> rewritesOf(const Record& project, const Assemblies& models) {
    const PartModels partModels{project, models};
    std::vector<Rewrite> rewrites;
    for (const RecordPtr& record : project.children) {
        if (!isImportedEntity(*record)) {
            continue;
        }
        Status added = lacksFiles(*record) ? Status() : addPatches(*record, partModels, rewrites);
        if (added && (!dynamic_cast<const Part*>(record.get()) ||
                      (lacksFiles(*record) && !isInImportedStructure(*record, project)))) {
            added = addLacking(*record, partModels, rewrites);
        }
        if (!added) {
            return Failure(added.error());
        }
    }
    if (rewrites.empty()) {
        return failure(Text::tr("nothing here came from the game's files; open a .def, or export"));
    }
    return rewrites;
}

} // namespace sandtable::gem
