#include "model/games/steam.h"

#include "model/core/files.h"
#include "model/games/game_content.h"

#include <QDir>
#include <QRegularExpression>

namespace sandtable {
namespace {

/// Steam's own folder is a library too. Its list names each of the others as "path", or in older
/// versions by a number.
QStringList librariesOf(const QString& steam) {
    static const QRegularExpression entry(R"re("(?:path|\d+)"[ \t]+"([^"]*[/\\][^"]*)")re");
    const QByteArray list = readFile(steam + "/steamapps/libraryfolders.vdf").value_or("");
    QStringList libraries{steam};
    for (const QRegularExpressionMatch& match : entry.globalMatch(QString::fromUtf8(list))) {
        libraries << match.captured(1).replace(R"(\\)", "/");
    }
    return libraries;
}

} // namespace

QStringList foldersInSteam(const Game& game, const QStringList& steams) {
    QStringList folders;
    for (const QString& steam : game.steamNames.isEmpty() ? QStringList() : steams) {
        for (const QString& library : librariesOf(steam)) {
            const QDir games(library + "/steamapps/common");
            for (const QFileInfo& folder : games.entryInfoList(game.steamNames, QDir::Dirs)) {
                const auto isSame = [&](const QString& other) {
                    return isSameFile(other, folder.filePath());
                };
                if (checkGameFolder(game, folder.filePath()) &&
                    std::ranges::none_of(folders, isSame)) {
                    folders << folder.canonicalFilePath();
                }
            }
        }
    }

    return folders;
}

} // namespace sandtable
