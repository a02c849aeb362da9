#include "model/core/folders.h"
#include "tests/support/curves.h"
#include "tests/support/exports.h"
#include "tests/support/gem.h"
#include "tests/support/modding.h"
#include "tests/support/perimeter.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::IsEmpty;

TEST(Collect, MakesAProjectThatCanBeMovedAndLeavesAnExportsPath) {
    const Scratch folder;
    QImage paint(2, 2, QImage::Format_RGB32);
    paint.fill(Qt::red);
    folder.write("art/tank/t.obj",
                 "mtllib t.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    folder.write("art/tank/t.mtl", "newmtl m\nmap_Kd ../paint.png\n");
    ASSERT_TRUE(paint.save(folder.path("art/paint.png")));
    folder.write(
        "job/p.sandtable",
        projectText(
            "<terrain texture='../art/paint.png'/><model name='m' file='../art/tank/t.obj'/>"
            "<export name='e' format='gltf' output='../art/paint.png'/>"));
    EXPECT_EQ(sandtable(folder, "collect job/p.sandtable").err, "");
    // A path in the home folder, where Windows has its temporary files, would name the user.
    EXPECT_TRUE(folder.read("job/p.sandtable")
                    .contains(liesWithin(folder.path(), QDir::homePath())
                                  ? "output=\"paint.png\""
                                  : "output=\"../art/paint.png\""));
    EXPECT_EQ(sandtable(folder, "collect job/p.sandtable").out, "");

    ASSERT_TRUE(QDir(folder.path("art")).removeRecursively());
    ASSERT_TRUE(QDir().rename(folder.path("job"), folder.path("moved")));
    const OpenedProject moved = openProject(folder.path("moved/p.sandtable")).value();
    EXPECT_THAT(problemLines(moved), IsEmpty());

    ASSERT_TRUE(saveProject(moved.project, folder.path("again/q.sandtable")));
    ASSERT_TRUE(QDir(folder.path("moved")).removeRecursively());
    EXPECT_THAT(problemLines(openProject(folder.path("again/q.sandtable")).value()), IsEmpty());
}

/// Imports a file from under `sources`, and collects the project. Moved elsewhere, and with its
/// sources gone, it must export as it did before.
void expectTheSameExport(const Scratch& folder, const QStringList& sources, const QString& file,
                         const QString& options) {
    const auto exportOf = [&](const QString& project, const QString& target) {
        const ProcessResult ran =
            sandtable(folder, "export " + project + " -o " + target + ' ' + options);
        EXPECT_EQ(ran.exitCode, 0) << ran.err;
        return filesUnder(folder.path(target));
    };
    ASSERT_EQ(sandtable(folder, "import " + file + " --into job/p.sandtable").exitCode, 0);
    const auto before = exportOf("job/p.sandtable", "before/out");
    ASSERT_GT(before.size(), 1U);
    ASSERT_EQ(sandtable(folder, "collect job/p.sandtable").exitCode, 0);
    for (const QString& source : sources) {
        ASSERT_TRUE(QDir(folder.path(source)).removeRecursively());
    }
    ASSERT_TRUE(QDir().rename(folder.path("job"), folder.path("moved")));
    EXPECT_TRUE(exportOf("moved/p.sandtable", "after/out") == before);
    EXPECT_FALSE(folder.read("moved/p.sandtable").contains("=\"../"));
    for (const auto& [name, bytes] : filesUnder(folder.path("moved"))) {
        EXPECT_FALSE(bytes.contains(folder.path().toUtf8())) << name.toStdString();
    }
}

TEST(Collect, BringsAllThatAMenOfWarExportReads) {
    const Mill mill;
    mill.put("common/unused.mtl", "{material simple}");
    expectTheSameExport(mill.folder, {"Resource"}, "Resource/entity/mill/mill.def", "--format gem");
}

TEST(Collect, BringsAnRrsVehiclesConfigAndLivery) {
    const Scratch folder;
    folder.copyData("cases/games/rrs-livery");
    expectTheSameExport(folder, {"cfg", "data"}, "cfg/vehicles/v/v.xml", "--format rrs-addon");
}

TEST(Collect, KeepsPerimetersOwnModelsOutOfAMod) {
    const Scratch folder;
    mockPerimeter(folder);
    folder.write("game/Resource/Models/Main/soldier.m3d", richM3d());
    expectTheSameExport(
        folder, {"game"}, "game/Scripts/AttributeLibrary",
        "--format perimeter-mod --set chainSet/SOLDIER/group/ROOT/chain/MOVE/period=700");
}

TEST(Collect, LeavesNoPathIntoTheAuthorsHome) {
    const Scratch home;
    home.write("job/p.sandtable",
               projectText("<export name='e' format='gltf' output='../films/b.glb'/>"));
    ASSERT_EQ(sandtableWith({"HOME=" + home.path()}, home, "collect job/p.sandtable").exitCode, 0);
    EXPECT_TRUE(home.read("job/p.sandtable").contains("output=\"b.glb\""));
}

} // namespace
} // namespace sandtable
