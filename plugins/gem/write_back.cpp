#include "plugins/gem/write_back.h"

#include "model/core/record_tree.h"
#include "plugins/gem/entity_writer.h"
#include "plugins/gem/source.h"

namespace sandtable::gem {
namespace {

QString importedName(const Record& record) {
    return QFileInfo(EntityOrigin::of(record).file->absolute).completeBaseName();
}

/// Returns whether the record is a duplicate of an imported entity. A duplicate has the same
/// origin, and must not be written over that entity's files.
bool isCopy(const Record& record, const Record& project) {
    const Record* source = project.child(record.type(), importedName(record));
    return source && source != &record &&
           EntityOrigin::of(*source).file->absolute == EntityOrigin::of(record).file->absolute;
}

Status addRewrites(const Record& record, const Record& project, std::vector<Rewrite>& rewrites) {
    std::vector<const Record*> entities = entitiesIn(record, project);
    entities.push_back(&record);
    for (const Record* each : entities) {
        if (!EntityOrigin::of(*each).original.isSet() ||
            importedName(*each).compare(each->name, Qt::CaseInsensitive) != 0) {
            return failure(
                Text::tr("the entity %1 is new or renamed, and has no files of that name to write "
                         "back into; export the structure instead")
                    .arg(each->name));
        }
    }
    return originalOf(record).and_then([&](const EntityFiles& before) {
        return patched(before, record).map([&](const EntityFiles& after) {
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
                                        .original = before.contents().value(key),
                                        .bytes = bytes,
                                        .renew = renew,
                                        .isSound = isSound});
                }
            }
        });
    });
}

} // namespace

Result<std::vector<Rewrite>> rewritesOf(const Record& project) {
    std::vector<Rewrite> rewrites;
    for (const RecordPtr& record : project.children) {
        const bool isImported = EntityOrigin::of(*record).original.isSet();
        if (const Status added = isImported && !isCopy(*record, project)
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
