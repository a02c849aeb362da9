#include "model/core/images.h"
#include "tests/support/exports.h"
#include "tests/support/modding.h"
#include "tests/support/patterns.h"
#include "tests/support/perimeter.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;

class PerimeterMod : public testing::Test {
protected:
    PerimeterMod() {
        mockPerimeter(folder);
        QImage paint(100, 24, QImage::Format_RGB32);
        paint.fill(Qt::red);
        paint.save(folder.path("paint.png"));
        folder.write("t.obj",
                     "mtllib t.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        folder.write("t.mtl", "newmtl m\nmap_Kd paint.png\n");
        folder.write("p.sandtable",
                     projectText("<model name='t' file='t.obj'/><chainSet name='S' model='t' "
                                 "entry='LASER_CANNON'><group name='ROOT'>" +
                                 chainsOf("STOP main 0 700 GROUND GROUND") +
                                 "</group></chainSet>"));
    }

    [[nodiscard]] ProcessResult install(const QString& more = {}) const {
        return sandtable(folder, "install p.sandtable --format perimeter-mod --game game " + more);
    }

    Scratch folder;
};

TEST_F(PerimeterMod, AnEntryStartsFromTheGamesOwn) {
    ASSERT_EQ(install().exitCode, 0);
    const std::string extra =
        folder.read("game/mods/p/Scripts/AttributeLibraryExtra").toStdString();
    EXPECT_THAT(extra, testing::AllOf(HasSubstr("price = 77"), HasSubstr("period = 700")));
}

TEST_F(PerimeterMod, AnEntryTakesOverTheEditsThatTheGamesHasHadSinceTheImport) {
    sandtable(folder, "import game/Scripts/AttributeLibrary --into q.sandtable");
    folder.edit("game/Scripts/AttributeLibrary", "price = 77", "price = 78");
    for (int time = 0; time < 2; ++time) {
        EXPECT_THAT(sandtable(folder, "export q.sandtable --format perimeter-mod -o mod --set "
                                      "chainSet/LASER_CANNON/group/ROOT/chain/STOP/period=700")
                        .err,
                    testing::Not(ContainsPattern("disables|error")));
    }
    EXPECT_THAT(folder.read("mod/Scripts/AttributeLibraryExtra").toStdString(),
                testing::AllOf(HasSubstr("price = 78"), HasSubstr("period = 700")));
}

TEST_F(PerimeterMod, WithoutTheGamesEntryNothingIsWritten) {
    for (const char* format : {"perimeter-mod", "perimeter"}) {
        const ProcessResult ran =
            sandtable(folder, QString("export p.sandtable -o out --format ") + format);
        EXPECT_EQ(ran.exitCode, 1);
        EXPECT_THAT(ran.err, HasSubstr("needs the game's own entry"));
    }
    EXPECT_THAT(install("--set chainSet/S/entry=SNIPER").err, HasSubstr("has no entry SNIPER"));
    EXPECT_FALSE(QFileInfo::exists(folder.path("out")) ||
                 QFileInfo::exists(folder.path("game/mods")));
}

TEST_F(PerimeterMod, TexturesSidesArePowersOfTwo) {
    ASSERT_EQ(install().exitCode, 0);
    const QFileInfoList textures =
        QDir(folder.path("game/mods/p/Resource/Models/Main/Textures")).entryInfoList(QDir::Files);
    ASSERT_EQ(textures.size(), 1);
    const QImage image = readImage(textures[0].filePath()).value();
    EXPECT_EQ(image.size(), QSize(128, 32));
    EXPECT_EQ(image.pixelColor(127, 31), QColor(Qt::red));
}

TEST_F(PerimeterMod, APathThatTheGameDoesNotAllowIsRefused) {
    for (const char* path : {"Models\\t.m3d", "Resource\\Models\\Main\\a.b\\t.m3d",
                             "Resource\\Models\\Main\\a\\b\\t.m3d"}) {
        EXPECT_THAT(install(QString("--set chainSet/S/modelName=") + path).err,
                    HasSubstr("disables a mod"))
            << path;
    }
    EXPECT_FALSE(QFileInfo::exists(folder.path("game/mods")));
}

TEST_F(PerimeterMod, OurJournalStaysOutsideAndOtherStraysAreNamed) {
    folder.write("game/mods/p/.git/HEAD", "x");
    folder.write("game/mods/p/README.md", "allowed");
    const ProcessResult ran = install();
    EXPECT_THAT(ran.err, HasSubstr("moved out of it: .git/HEAD\n"));

    // A mod with a whole library looks like the game's folder.
    folder.write("game/mods/p/Scripts/AttributeLibrary",
                 folder.read("game/Scripts/AttributeLibrary"));
    EXPECT_EQ(install("--game game/mods/p").exitCode, 1);
    EXPECT_FALSE(QFileInfo::exists(folder.path("game/mods/p/.sandtable")));
}

} // namespace
} // namespace sandtable
