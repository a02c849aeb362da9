#include "plugins/perimeter/export/whole_library.h"

#include "model/core/encoding.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "plugins/perimeter/export/library_export.h"
#include "plugins/perimeter/library/library_writer.h"
#include "plugins/perimeter/mod_paths.h"
#include "plugins/perimeter/vocabulary.h"

namespace sandtable::perimeter {
namespace {

/// Fails if the library at `path` has stock units that the exported one lacks. An export replaces
/// the whole file, so the game would lose those units.
Status checkReplaceable(const QString& path, const LibraryExport& exported) {
    const LibraryPtr there = readFile(path)
                                 .and_then([&](const QByteArray& bytes) {
                                     return parseLibrary(withoutUtf16(bytes), path);
                                 })
                                 .value_or(nullptr);
    const auto lost = !there ? 0 : std::ranges::count_if(there->entries, [&](const Entry& entry) {
        return units().contains(entry.key.section('@', 0, 0)) &&
               !exported.library->nearest(entry.key) && !exported.sets.contains(entry.key);
    });
    return lost == 0 ? Status()
                     : failure(Text::tr("the library that is there has %1 entries that this one "
                                        "lacks; export a mod instead, or into another folder")
                                   .arg(lost),
                               path);
}

Rewrite rewriteOf(const ChainLibrary& record, const Library& library,
                  const ChangedEntries& changed) {
    QStringList written = record.written->split(' ', Qt::SkipEmptyParts);
    for (const auto& [key, text] : changed) {
        written += written.contains(key) ? QStringList() : QStringList(key);
    }
    const QByteArray bytes = wholeLibrary(library, changed);
    return {.path = record.file->absolute,
            .original = library.archive.bytes(),
            .bytes = bytes,
            .renew =
                [id = record.id, bytes, written](Record& project) {
                    changeRecord(project, id, [&](Record& each) {
                        static_cast<ChainLibrary&>(each).original.set(BulkOf(FileCopy(bytes)));
                        static_cast<ChainLibrary&>(each).written.set(written.join(' '));
                    });
                    // A cloned set now has its own entry in the file.
                    for (const ChainSet* set : project.all<ChainSet>()) {
                        const EntrySettings& settings = EntrySettings::of(*set);
                        if (settings.copyOf.isSet() &&
                            settings.library->name == findRecord(project, id)->name) {
                            changeRecord(project, set->id,
                                         [](Record& own) { EntrySettings::edit(own).copyOf = {}; });
                        }
                    }
                },
            .landmark = "attributeID = ",
            .isSound = originOf({}, library).isSound};
}

} // namespace

Status exportLibraries(const ExportJob& job, OutputFiles& output) {
    ExportFolder folder(job.target, false, output);
    return forEachLibraryExport(job, [&](LibraryExport exported) {
        QString source = exported.record.file->absolute;
        // Sets without a library are written into the game's stock library.
        if (!exported.record.original.isSet() && exported.stock) {
            exported.library = exported.stock;
            source = exported.stockPath;
        }
        const Library& library = *exported.library;
        const QString file = "Scripts/" + gameFileName(exported.record);
        const QString path = QDir(job.target).filePath(file);
        return checkIfInMod(path)
            .and_then([&] {
                return isSameFile(path, source) ? Status() : checkReplaceable(path, exported);
            })
            .and_then([&] { return changedEntries(library, exported.stock.get(), exported.sets); })
            .and_then([&](const ChangedEntries& changed) {
                return folder.write(file, wholeLibrary(library, changed),
                                    originOf(source, library));
            });
    });
}

Result<std::vector<Rewrite>> rewritesOf(const Record& project) {
    std::vector<Rewrite> rewrites;
    for (const ChainLibrary* record : project.all<ChainLibrary>()) {
        const Status added =
            record->file->absolute.isEmpty()
                ? Status()
                : libraryOf(*record).and_then([&](const LibraryPtr& library) {
                      return changedEntries(*library, nullptr, setsOf(*record, project))
                          .map([&](const ChangedEntries& changed) {
                              rewrites.push_back(rewriteOf(*record, *library, changed));
                          });
                  });
        if (!added) {
            return Failure(added.error());
        }
    }
    if (rewrites.empty()) {
        return failure(Text::tr("the chain sets came from no library; open the game's "
                                "AttributeLibrary, or export them"));
    }
    return rewrites;
}

} // namespace sandtable::perimeter
