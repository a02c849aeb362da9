#include "plugins/perimeter/mod_contents.h"

#include "model/battle/battle.h"
#include "plugins/perimeter/game.h"
#include "plugins/perimeter/library/library.h"
#include "plugins/perimeter/mod_paths.h"

#include <QDirIterator>

namespace sandtable::perimeter {

std::optional<ModContents> listMod(const QString& folder) {
    if (!QFileInfo::exists(resolveIgnoringCase(folder, game().addonMarker))) {
        return std::nullopt;
    }
    ModContents mod;
    for (const QString& path : disallowedFilesIn(folder)) {
        mod.problems.push_back(
            {.message = Text::tr(
                 "the game allows no such file in a mod, and disables the whole mod; move it out"),
             .file = QDir(folder).filePath(path)});
    }
    for (QDirIterator files(folder, {QString(libraryName) + '*', "*.m3d"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        mod.paths << files.next();
    }
    mod.paths.sort();
    return mod;
}

std::vector<Fact> describeLibrary(const Battle& battle) {
    return {{"kind", "library"}, {"entries", qint64{std::ssize(battle.project->all<ChainSet>())}}};
}

} // namespace sandtable::perimeter
