#include "model/games/steam.h"
#include "tests/support/exports.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

TEST(Steam, GamesAreFoundInEveryLibraryByTheirNamesAndFiles) {
    const Scratch folder;
    folder.write("Steam/steamapps/common/Men of War/resource/a.pak", "a");
    folder.write("Steam/steamapps/common/Men of War Vietnam/left-behind.log", "a");
    folder.write("Steam/steamapps/common/Another Game/resource/a", "a");
    folder.write("Мои игры/steamapps/common/Men of War Assault Squad 2/resource/a.pak", "a");
    folder.write("Old/steamapps/common/Perimeter/Scripts/AttributeLibrary", "a");
    const auto quoted = [&](const QString& name) {
        return '"' + folder.path(name).replace('/', R"(\\)").toUtf8() + '"';
    };
    folder.write("Steam/steamapps/libraryfolders.vdf",
                 "\"libraryfolders\"\r\n{\r\n\t\"0\"\r\n\t{\r\n\t\t\"path\"\t\t" + quoted("Steam") +
                     "\r\n\t\t\"apps\" { \"7830\" \"1234\" }\r\n\t}\r\n\t\"1\" { \"path\" " +
                     quoted("Мои игры") + " }\r\n\t\"2\"\t\t" + quoted("Old") + "\r\n}\r\n");
    const auto found = [&](const char* format) {
        QStringList folders = foldersInSteam(*formatNamed(format).game,
                                             {folder.path("Nowhere"), folder.path("Steam")});
        return folders.replaceInStrings(QDir(folder.path()).canonicalPath(), "");
    };
    EXPECT_EQ(found("gem"), QStringList({"/Steam/steamapps/common/Men of War",
                                         "/Мои игры/steamapps/common/Men of War Assault Squad 2"}));
    EXPECT_EQ(found("perimeter-mod"), QStringList("/Old/steamapps/common/Perimeter"));
}

} // namespace
} // namespace sandtable
