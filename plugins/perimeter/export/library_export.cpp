#include "plugins/perimeter/export/library_export.h"

#include "model/core/encoding.h"
#include "model/core/record_tree.h"
#include "model/games/game_folders.h"
#include "plugins/perimeter/game.h"
#include "plugins/perimeter/mod_paths.h"
#include "plugins/perimeter/vocabulary.h"

namespace sandtable::perimeter {
namespace {

/// Loads the game's stock library into `exported`. It is looked for in the game that the target is
/// a mod of, and then in the game folder that the user has chosen.
Status findStock(const ExportJob& job, LibraryExport& exported) {
    const QFileInfo mods(QFileInfo(QDir::cleanPath(job.target)).absolutePath());
    const bool isInAGame = mods.fileName().compare("mods", Qt::CaseInsensitive) == 0;
    for (const QString& folder : {isInAGame ? mods.path() : QString(), folderOf(game())}) {
        if (checkGameFolder(game(), folder)) {
            exported.stockPath = resolveIgnoringCase(folder, QString("Scripts/") + libraryName);
            return readFile(exported.stockPath)
                .and_then([&](const QByteArray& bytes) {
                    return parseLibrary(withoutUtf16(bytes), exported.stockPath);
                })
                .map([&](const LibraryPtr& library) { exported.stock = library; });
        }
    }
    return {};
}

Result<std::vector<LibraryExport>> libraryExportsOf(const ExportJob& job) {
    const Project& project = *job.battle->project;
    const auto isLeftOut = [&](const Record& record) {
        return job.only && !findRecord(record, job.only->id);
    };
    const ChainLibrary none;
    std::vector<const ChainLibrary*> records = project.all<ChainLibrary>();
    const auto* onlySet = dynamic_cast<const ChainSet*>(job.only);
    if (records.empty() || (onlySet && !EntrySettings::of(*onlySet).library.isSet())) {
        records = {&none};
    }
    std::vector<LibraryExport> exports;
    for (const ChainLibrary* record : records) {
        std::map<QString, const ChainSet*> sets = setsOf(*record, project);
        std::erase_if(sets, [&](const auto& entry) {
            return isLeftOut(*record) && isLeftOut(*entry.second);
        });
        const Result<LibraryPtr> library = libraryOf(*record);
        if (!library) {
            return Failure(library.error());
        }
        if (!sets.empty() || (record != &none && !isLeftOut(*record))) {
            exports.push_back({*record, *library, std::move(sets)});
        }
    }
    if (exports.empty()) {
        return failure(
            Text::tr("there is no library, and no chain set with the game's timing, to export"));
    }
    return exports;
}

void warnOfUnusableSets(const ExportJob& job, const std::vector<LibraryExport>& exports) {
    for (const ChainSet* set : job.battle->project->all<ChainSet>()) {
        const QString key = entryKeyOf(*set);
        const auto own = std::ranges::find_if(exports, [&](const LibraryExport& each) {
            return each.sets.contains(key) && each.sets.at(key) == set;
        });
        if (own == exports.end() && !job.only) {
            job.warn(
                Text::tr(
                    "%1 is left out; give it the game's timing, a library and an entry of its own")
                    .arg(set->name));
        } else if (own != exports.end() && !own->library->nearest(key) &&
                   !units().contains(key.section('@', 0, 0))) {
            job.warn(Text::tr("%1 is no unit of the game's, which would take it for the Core and "
                              "lose that; give the set %2 an entry such as SOLDIER")
                         .arg(key, set->name));
        }
    }
}

} // namespace

Status forEachLibraryExport(const ExportJob& job,
                            const std::function<Status(const LibraryExport&)>& write) {
    return libraryExportsOf(job).and_then([&](std::vector<LibraryExport> exports) {
        warnOfUnusableSets(job, exports);
        Status status;
        for (LibraryExport& exported : exports) {
            const bool needsStock = std::ranges::any_of(exported.sets, [&](const auto& entry) {
                return !exported.library->originOf(*entry.second);
            });
            status = status && needsStock ? findStock(job, exported) : status;
            status = status ? write(exported) : status;
        }
        return status;
    });
}

Status ExportFolder::write(const QString& relative, const QByteArray& bytes, Origin origin) {
    const auto [earlier, isNew] = m_written.try_emplace(relative.toLower(), bytes);
    if (!isNew && earlier->second != bytes) {
        return failure(Text::tr("two different files would both be %1; export them one at a "
                                "time, or give them different paths")
                           .arg(relative));
    }
    return (m_isMod ? checkAllowedInMod(relative) : Status()).and_then([&, isFirst = isNew] {
        return isFirst ? m_output.writePatched(resolveIgnoringCase(m_root, relative), bytes,
                                               std::move(origin))
                       : Status();
    });
}

} // namespace sandtable::perimeter
