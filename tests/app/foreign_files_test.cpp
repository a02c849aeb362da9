#include "tests/support/exports.h"
#include "tests/support/gem.h"
#include "tests/support/modding.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;

/// A game's file that both a modder and the project edit.
struct SharedFile {
    const char* name;
    QString source;
    QString command; ///< It writes over the file, and ends with a `--set` that lacks its value.
    QString file;
    QByteArray value;     ///< What the `--set` replaces. Its last digit is the value.
    QByteArray elsewhere; ///< Another text in the file, whose last digit a modder changes.
};

void PrintTo(const SharedFile& file, std::ostream* stream) {
    *stream << file.name;
}

QByteArray endingIn(const QByteArray& text, char digit) {
    return text.chopped(1) + digit;
}

class HandEdits : public testing::TestWithParam<SharedFile>, protected Mill {
protected:
    HandEdits() {
        folder.copyData("cases/games/rrs-livery");
        folder.write("data/animations/v/needle.xml",
                     "<Config>\r\n<AnalogRotation>\r\n<SignalID>5</SignalID>\r\n"
                     "<Duration>1</Duration>\r\n</AnalogRotation>\r\n</Config>\r\n");
        mockPerimeter(folder);
        folder.edit("game/Scripts/AttributeLibrary", "period = 500", "period = 5");
        folder.edit("Resource/entity/mill/mill_roof/mill_roof.def", "{game_entity\n",
                    "{game_entity\n  {mass 5}\n  {hitpoints 1}\n");
        EXPECT_EQ(sandtable(folder, "import " + shared.source + " --into p.sandtable").exitCode, 0);
    }

    [[nodiscard]] ProcessResult write(const QString& rest) const {
        return sandtable(folder, shared.command + rest);
    }

    [[nodiscard]] QByteArray with(QByteArray bytes, const QByteArray& text, char digit) const {
        return bytes.replace(bytes.indexOf(text), text.size(), endingIn(text, digit));
    }

    const SharedFile& shared = GetParam();
};

TEST_P(HandEdits, AreKeptBesideTheProjectsChangesTimeAfterTime) {
    folder.edit(shared.file, shared.elsewhere, endingIn(shared.elsewhere, '4'));
    const QByteArray edited = folder.read(shared.file);
    for (const char digit : {'8', '9', '5'}) {
        const ProcessResult ran = write(QChar(digit));
        EXPECT_EQ(ran.exitCode, 0) << ran.err;
        EXPECT_EQ(folder.read(shared.file), with(edited, shared.value, digit));
    }
}

TEST_P(HandEdits, AreStillToldFromTheProjectsChangesAfterItIsRenamed) {
    const QByteArray original = folder.read(shared.file);
    ASSERT_EQ(write("8").exitCode, 0);
    ASSERT_TRUE(QFile::rename(folder.path("p.sandtable"), folder.path("q.sandtable")));
    EXPECT_EQ(sandtable(folder, QString(shared.command).replace("p.sand", "q.sand") + '5').exitCode,
              0);
    EXPECT_EQ(folder.read(shared.file), original);
}

TEST_P(HandEdits, ThatCollideStopEverythingAtTheirLineUnlessForced) {
    const QByteArray original = folder.read(shared.file);
    const qsizetype line = original.left(original.indexOf(shared.value)).count('\n') + 1;
    folder.edit(shared.file, shared.elsewhere, endingIn(shared.elsewhere, '4'));
    const QByteArray edited = folder.read(shared.file);
    folder.edit(shared.file, shared.value, endingIn(shared.value, '6'));
    const auto before = filesUnder(folder.path());

    const ProcessResult refused = write("8");
    EXPECT_EQ(refused.exitCode, 1);
    EXPECT_THAT(refused.err,
                HasSubstr(QString("%1:%2: error").arg(shared.file).arg(line).toStdString()));
    EXPECT_TRUE(filesUnder(folder.path()) == before);

    EXPECT_EQ(write("8 --force").exitCode, 0);
    EXPECT_EQ(folder.read(shared.file), with(edited, shared.value, '8'));
}

const QString signalId = " --set curveSet/v/curve/needle/signal=";
const QString mass = " --set part/mill_roof/mass=";
const QString roof = "Resource/entity/mill/mill_roof/mill_roof.def";

INSTANTIATE_TEST_SUITE_P(
    Games, HandEdits,
    testing::Values(SharedFile{"rrsExport", "data/animations/v",
                               "export p.sandtable --format rrs -o data/animations" + signalId,
                               "data/animations/v/needle.xml", "<SignalID>5", "<Duration>1"},
                    SharedFile{"rrsInstall", "cfg/vehicles/v/v.xml",
                               "install p.sandtable --format rrs-addon --game ." + signalId,
                               "data/animations/v/needle.xml", "<SignalID>5", "<Duration>1"},
                    SharedFile{"perimeter", "game/Scripts/AttributeLibrary",
                               "export p.sandtable --format perimeter -o game --set "
                               "chainSet/SOLDIER/group/ROOT/chain/STOP/period=",
                               "game/Scripts/AttributeLibrary", "period = 5", "price = 77"},
                    SharedFile{"gem", "Resource/entity/mill/mill.def",
                               "export p.sandtable --format gem -o Resource/entity" + mass, roof,
                               "{mass 5", "{hitpoints 1"}));

class ForeignFiles : public testing::Test {
protected:
    ForeignFiles() {
        folder.write("p.sandtable", projectText("<team name='Red'/>" + soldier("Red", 0, 0)));
    }

    [[nodiscard]] ProcessResult exportPage(const QString& more = {}) const {
        return sandtable(folder, "export p.sandtable --format vat -o site --frames 0-1" + more);
    }

    Scratch folder;
};

TEST_F(ForeignFiles, AUsersPageIsReplacedOnlyByForce) {
    folder.write("site/index.html", "<h1>My site</h1>");
    const ProcessResult refused = exportPage();
    EXPECT_EQ(refused.exitCode, 1);
    EXPECT_THAT(refused.err, testing::AllOf(HasSubstr("index.html"), HasSubstr("--force")));
    EXPECT_EQ(filesUnder(folder.path("site")),
              (std::map<QString, QByteArray>{{"index.html", "<h1>My site</h1>"}}));
    EXPECT_EQ(exportPage(" --force").exitCode, 0);
    EXPECT_TRUE(folder.read("site/index.html").contains("<script"));
}

TEST_F(ForeignFiles, OurOwnPageIsReplacedUntilItIsEdited) {
    ASSERT_EQ(exportPage().exitCode, 0);
    EXPECT_EQ(exportPage(" --set team/Red/color=#123456").exitCode, 0);
    folder.edit("site/index.html", "<script", "<p>Credits</p><script");
    EXPECT_THAT(exportPage().err, HasSubstr("has been edited"));
    EXPECT_TRUE(folder.read("site/index.html").contains("Credits"));
}

TEST_F(ForeignFiles, AFileThatTheUserNamesIsReplaced) {
    folder.write("b.glb", "anything");
    EXPECT_EQ(sandtable(folder, "export p.sandtable --format gltf -o b.glb --frames 0").exitCode,
              0);
    EXPECT_TRUE(folder.read("b.glb").startsWith("glTF"));
}

TEST_F(ForeignFiles, AGamesExportLeavesAnotherPersonsEntityOfThatName) {
    ASSERT_EQ(sandtable(folder, "new h.sandtable --example house").exitCode, 0);
    ASSERT_EQ(sandtable(folder, "export h.sandtable --format gem -o first").exitCode, 0);
    const QString name = filesUnder(folder.path("first")).begin()->first;
    folder.write("second/" + name, "theirs");
    EXPECT_THAT(sandtable(folder, "export h.sandtable --format gem -o second").err,
                HasSubstr("did not write"));
    EXPECT_EQ(filesUnder(folder.path("second")), (std::map<QString, QByteArray>{{name, "theirs"}}));
}

TEST_F(ForeignFiles, AUsersFileAmongOurOwnIsNotTakenForOneOfThem) {
    ASSERT_EQ(sandtable(folder, "new l.sandtable --example locomotive").exitCode, 0);
    ASSERT_EQ(sandtable(folder, "export l.sandtable --format rrs -o out").exitCode, 0);
    folder.write("out/locomotive/Horn.xml", "theirs");
    folder.edit("l.sandtable", "<curve name=\"Door\"", "<curve name=\"Horn\"");
    EXPECT_EQ(sandtable(folder, "export l.sandtable --format rrs -o out").exitCode, 1);
    EXPECT_EQ(folder.read("out/locomotive/Horn.xml"), "theirs");
}

TEST_F(ForeignFiles, AUsersPageBesideAnotherUsersExportIsNotTakenForPartOfIt) {
    ASSERT_TRUE(QFile::remove(folder.path("p.sandtable")));
    folder.copyData("release-0.1/exports");
    folder.write("vat/index.html", "<h1>My site</h1>");
    EXPECT_THAT(exportPage(" -o vat").err, HasSubstr("did not write"));
}

TEST_F(ForeignFiles, AnotherUsersExportIsReplacedAndACopyIsKept) {
    ASSERT_EQ(exportPage().exitCode, 0);
    folder.edit("site/index.html", "<script", "<p>Credits</p><script");
    const QByteArray edited = folder.read("site/index.html");
    const Scratch userData;
    const ProcessResult ran = sandtableWith({"XDG_DATA_HOME=" + userData.path()}, folder,
                                            "export p.sandtable --format vat -o site --frames 0-1");
    EXPECT_EQ(ran.exitCode, 0);
    const QString copies =
        QString::fromStdString(ran.err).section("are in ", 1).section('\n', 0, 0);
    EXPECT_TRUE(readFile(copies + "/index.html") == edited) << ran.err;
}

TEST_F(ForeignFiles, AnotherUsersExportOfAGamesFileKeepsNoValueThatTheProjectLacks) {
    folder.copyData("cases/games/rrs-livery");
    sandtable(folder, "import data/animations/v --into v.sandtable");
    const QString command = "export v.sandtable --format rrs -o out";
    const Scratch otherUser;
    sandtableWith({"XDG_DATA_HOME=" + otherUser.path()}, folder,
                  command + " --set curveSet/v/curve/needle/signal=8");
    const QByteArray earlier = folder.read("out/v/needle.xml");
    ASSERT_TRUE(earlier.contains(">8<"));
    const ProcessResult ran = sandtable(folder, command);
    EXPECT_EQ(folder.read("out/v/needle.xml"), folder.read("data/animations/v/needle.xml"));
    const QString copies =
        QString::fromStdString(ran.err).section("are in ", 1).section('\n', 0, 0);
    EXPECT_TRUE(readFile(copies + "/needle.xml") == earlier) << ran.err;
}

TEST_F(ForeignFiles, NoOutputReplacesAFileInTheDataFolder) {
    ASSERT_TRUE(
        saveProject(projectOf(walledTerrain(50, {{0, 0}, {9, 9}})), folder.path("q.sandtable")));
    folder.write("q.data/of-a-backup.bin", "heights");
    const auto before = filesUnder(folder.path("q.data"));
    ASSERT_EQ(before.size(), 2U);
    for (const auto& [name, bytes] : before) {
        EXPECT_THAT(
            sandtable(folder, "simulate q.sandtable --frames 1 --tracks q.data/" + name).err,
            HasSubstr("needs this file"));
    }
    EXPECT_EQ(filesUnder(folder.path("q.data")), before);
}

} // namespace
} // namespace sandtable
