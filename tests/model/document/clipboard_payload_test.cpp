#include "model/assembly/assembly.h"
#include "model/assets/model_record.h"
#include "model/core/files.h"
#include "model/core/record_tree.h"
#include "model/document/clipboard_payload.h"
#include "model/document/edits.h"
#include "model/document/record_path.h"
#include "model/document/relocation.h"
#include "model/document/usages.h"
#include "model/environment/scenery.h"
#include "model/units/team.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

Project source() {
    return projectOf(
        "<team name='Red'/><team name='Blue'/><model name='m' file='/a.glb'/>"
        "<unit name='Base' model='m'><clip name='c'/></unit><unit name='U' base='Base'/>"
        "<placement name='P' unit='U' team='Red'/>");
}

QString namesIn(const std::vector<const Record*>& records) {
    QStringList names;
    for (const Record* record : records) {
        names << record->name;
    }
    return names.join(',');
}

TEST(ClipboardPayload, BringsWhatIsNeededAndRenamesOnlyWhatDiffers) {
    const Project from = source();
    Project into =
        projectOf("<team name='Red' color='#110000'/><model name='m' file='/other.glb'/>");
    const ClipboardPayload payload = copyRecords(from, {at(from, "placement/P").id});
    const std::vector<RecordId> pasted = paste(into, payload);
    EXPECT_EQ(pasted, std::vector{at(into, "placement/P").id});
    EXPECT_EQ(namesIn(into.all(Team::recordType())), "Red");
    EXPECT_EQ(namesIn(neededBy({&at(into, "placement/P")}, into)), "U,Red,Base,m 2");
    EXPECT_FALSE(findRecord(from, at(into, "unit/U").id));
}

TEST(ClipboardPayload, PastingBackAddsOnlyWhatWasChosen) {
    Project project = source();
    const std::size_t before = project.children.size();
    paste(project, copyRecords(project, {at(project, "unit/U").id}));
    EXPECT_EQ(project.children.size(), before + 1);
    EXPECT_EQ(namesIn(usersOf({&at(project, "unit/Base")}, project)), "U,U 2");
}

TEST(ClipboardPayload, EveryKindOfRecordCanBePastedBack) {
    const Project original = everyKindOfRecord();
    for (const RecordPtr& record : original.children) {
        Project project = original;
        paste(project, copyRecords(project, {record->id}));
        EXPECT_EQ(project.all(record->type()).size(),
                  original.all(record->type()).size() + (isOptional(*record) ? 1 : 0))
            << record->type().element.toStdString();
    }
}

TEST(ClipboardPayload, APastedScatterGetsASeedOfItsOwn) {
    Project project = projectOf("<scatter name='A' seed='5'/><scatter name='B' seed='6'/>");
    paste(project, copyRecords(project, {at(project, "scatter/A").id}));
    EXPECT_EQ(*project.all<Scatter>().at(2)->seed, 7U);
}

TEST(ClipboardPayload, AChildGoesOnlyToAParentOfItsKind) {
    Project project = source();
    const ClipboardPayload payload = copyRecords(project, {at(project, "unit/Base/clip/c").id});
    EXPECT_TRUE(paste(project, payload, at(project, "team/Red").id).empty());
    EXPECT_EQ(paste(project, payload, at(project, "unit/U").id).size(), 1U);
    EXPECT_EQ(at(project, "unit/U").children.size(), 1U);
}

TEST(Usages, ACutIsUsedByTheUnitsAndCutsOfItsModelAndRenamingFollows) {
    Project project = projectOf("<model name='m'><cut name='a'/><cut name='b' take='a'/></model>"
                                "<unit name='U' model='m'><clip name='a'/></unit><unit "
                                "name='Other'><clip name='a'/></unit>");
    EXPECT_EQ(namesIn(usersOf({&at(project, "model/m/cut/a")}, project)), "b,U");
    ASSERT_TRUE(renameRecord(project, at(project, "model/m/cut/a").id, "z"));
    EXPECT_EQ(namesIn(usersOf({&at(project, "model/m/cut/z")}, project)), "b,U");
    EXPECT_TRUE(resolvePath(project, "unit/Other/clip/a"));
}

TEST(Relocation, FindsAMissingFilesNeighboursAndTextures) {
    const Scratch folder;
    const QByteArray triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n";
    const QString found = folder.write("new/men/a.obj", triangle);
    folder.write("new/beasts/b.obj", triangle);
    folder.write("c.mtl", "newmtl a\nmap_Kd skin.png\n");
    folder.write("new/men/maps/skin.png", readFile(":/examples/hills.png").value());
    Project project = projectOf(
        "<model name='a' file='/old/men/a.obj'/><model name='b' file='/old/beasts/b.obj'/>"
        "<model name='c' file='" +
        folder.write("c.obj", "mtllib c.mtl\n" + triangle).toUtf8() +
        "'/>"
        "<model name='d' file='/old/d.obj'/>");
    EXPECT_EQ(
        relocate(project, battleOf(project)->problems, absolutePath("/old/men/a.obj", {}), found),
        3);
    const BattlePtr battle = battleOf(project);
    ASSERT_EQ(battle->problems.size(), 1U);
    EXPECT_EQ(battle->problems[0].missingFile, absolutePath("/old/d.obj", {}));
    EXPECT_FALSE(
        battle->models.at(at(project, "model/c").id)->model->textures.at(0).image.isNull());
}

#ifdef Q_OS_LINUX // On Windows, Qt's links are shortcuts.
TEST(SavedPaths, SurviveASymbolicLinkAndSaveAs) {
    const Scratch folder;
    const QString model = folder.write("m.obj", "v 0 0 0");
    folder.write("deep/er/keep", "x");
    QFile::link(folder.path("deep/er"), folder.path("link"));
    const Project project = projectOf("<model name='m' file='" + model.toUtf8() +
                                      "'/><model name='s' file=':/examples/soldier.glb'/>");
    ASSERT_TRUE(saveProject(project, folder.path("link/p.sandtable")));
    for (const char* path : {"link/p.sandtable", "deep/er/p.sandtable"}) {
        EXPECT_EQ(
            openProject(folder.path(path)).value().project.all<ModelRecord>()[0]->file->absolute,
            model);
    }
    ASSERT_TRUE(saveProject(openProject(folder.path("link/p.sandtable")).value().project,
                            folder.path("q.sandtable")));
    EXPECT_EQ(QDir(folder.path("q.data")).entryList(QDir::Files),
              QDir(folder.path("link/p.data")).entryList(QDir::Files));
}
#endif

} // namespace
} // namespace sandtable
