#include "model/core/output_files.h"
#include "tests/support/modding.h"
#include "tests/support/pixels.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <QCryptographicHash>
#include <QJsonArray>
#include <QRegularExpression>
#include <QSettings>

namespace sandtable {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Cli : public testing::Test {
protected:
    Cli() {
        folder.write(
            "p.sandtable",
            projectText(
                R"(<team name="Red" color="#ff0000"/><team name="=Blue, &quot;B&quot;" color="#0000ff"/>
            <unit name="Marine" spread="0"/>
            <placement name="Left" style="lineStraight" unit="Marine" team="Red" count="2" z="-10"/>
            <placement name="Right" style="lineStraight" team="=Blue, &quot;B&quot;" count="1" z="10" static="true" fireRate="0"/>)"));
    }

    [[nodiscard]] ProcessResult run(const QString& commandLine) const {
        return sandtable(folder, commandLine);
    }

    Scratch folder;
};

TEST_F(Cli, HasEveryCommandInItsManPage) {
    const QByteArray page = readFile(sourcePath("resources/packaging/sandtable.1")).value();
    const QString commands = QString::fromStdString(run("--help").out).section("Commands", 1);
    ASSERT_TRUE(commands.contains("\n  simulate"));
    for (const auto& match : QRegularExpression(R"(\n  (\w+))").globalMatch(commands)) {
        EXPECT_TRUE(page.contains("\n.B " + match.captured(1).toUtf8() + '\n'))
            << match.captured(1).toStdString();
    }
}

TEST_F(Cli, WorksInAFolderWhosePathIsOverWindowsOldLimit) {
    const QString deep = folder.path(QString("Мои бои и прочее/").repeated(20));
    ASSERT_TRUE(writeFile(deep + "дом 1.glb", readFile(":/examples/house.glb").value()));
    const auto errorsOf = [&](const QStringList& arguments) {
        return sandtable::run(programPath(), folder, arguments).err;
    };
    EXPECT_EQ(errorsOf({"new", deep + "бой.sandtable", "--example", "house"}), "");
    EXPECT_EQ(errorsOf({"import", deep + "дом 1.glb", "--into", deep + "бой.sandtable"}), "");
    EXPECT_EQ(errorsOf({"export", deep + "бой.sandtable", "--format", "gem", "-o", deep + "мод"}),
              "");
    errorsOf({"import", deep + "мод/house/house.def", "--into", deep + "снова.sandtable"});
    EXPECT_TRUE(readFile(deep + "снова.sandtable").value().contains("<structure"));
}

TEST_F(Cli, PrintsAndWritesTheSameInAnyLocale) {
    const auto outputIn = [this](const QString& locale) {
        std::string all;
        for (const char* command : {"simulate p.sandtable --frames 9 --tracks out",
                                    "info p.sandtable", "check p.sandtable --set fps=0,5x",
                                    "export p.sandtable --format usd --frames 0-3 -o out.usda"}) {
            const ProcessResult ran = sandtableWith({"LC_ALL=" + locale}, folder, command);
            all += QString::fromStdString(ran.out + ran.err)
                       .remove(QRegularExpression(R"([\d.]+ ms)"))
                       .toStdString();
        }
        return all + folder.read("out").toStdString() + folder.read("out.usda").toStdString();
    };
    EXPECT_EQ(outputIn("ru_RU.UTF-8"), outputIn("C.UTF-8"));
}

TEST_F(Cli, SaysWhatItIsAndHas) {
    EXPECT_THAT(run("--version").out, StartsWith("sandtable 0."));
    EXPECT_THAT(run("--help").out, HasSubstr("simulate"));
    EXPECT_THAT(run("render --help").out, HasSubstr("--size WxH"));
    EXPECT_THAT(run("formats").out,
                testing::AllOf(HasSubstr("assimp"), HasSubstr("--option terrain=true")));
}

TEST_F(Cli, WrongUsageExitsWithTwoAndWritesNothing) {
    for (const char* commandLine :
         {"simulat", "simulate", "simulate p.sandtable extra", "simulate p.sandtable --bogus",
          "simulate p.sandtable --frames many", "simulate p.sandtable --every 0",
          "simulate p.sandtable --set unit/Nobody/speed=1", "simulate p.sandtable --set fps",
          "simulate p.sandtable --set terrain=1", "export p.sandtable -o x.glb",
          "export p.sandtable --format nope -o x.glb", "export p.sandtable --format gltf -o x.txt",
          "export p.sandtable --format gltf -o x.glb --frames 9-2",
          "export p.sandtable --format gltf -o x.glb --option a=b", "render p.sandtable -o x.png",
          "render p.sandtable -o #.png --size 0x9", "new q.sandtable --example nope",
          "import x.glb"}) {
        const ProcessResult ran = run(commandLine);
        EXPECT_EQ(ran.exitCode, 2) << commandLine;
        EXPECT_THAT(ran.err, HasSubstr("sandtable: error: ")) << commandLine;
        EXPECT_EQ(ran.out, "") << commandLine;
    }
    EXPECT_EQ(folder.files(), QStringList{"p.sandtable"});
}

TEST_F(Cli, SimulatePrintsTheOutcomeAndWritesTracks) {
    const QJsonObject outcome =
        run("simulate p.sandtable --frames 120 --json --tracks t.csv --every 60").json();
    EXPECT_EQ(outcome["frames"], 120);
    EXPECT_EQ(outcome["units"], 3);
    EXPECT_EQ(outcome["winner"], "Red");
    EXPECT_GT(outcome["msPerFrame"].toDouble(), 0);
    EXPECT_EQ(outcome["teams"][1],
              QJsonObject({{"name", "=Blue, \"B\""}, {"alive", 0}, {"dead", 1}}));

    const QByteArrayList rows = folder.read("t.csv").split('\n');
    ASSERT_EQ(rows.size(), 11);
    EXPECT_EQ(rows[0], "frame,unit,placement,team,x,y,z,heading,state,health,target");
    EXPECT_EQ(rows[2], "0,1,Left,Red,1.5,0,-10,0,idle,1,-1");
    EXPECT_EQ(rows[3], R"(0,2,Right,"'=Blue, ""B""",0,0,10,0,idle,1,-1)");
    EXPECT_EQ(outcome["hash"].toString(),
              QCryptographicHash::hash(rows.mid(7).join('\n'), QCryptographicHash::Sha256)
                  .toHex()
                  .left(16));
}

TEST_F(Cli, SetChangesThatRunAlone) {
    const QByteArray before = folder.read("p.sandtable");
    EXPECT_TRUE(run("simulate p.sandtable --json --set unit/Marine/damage=0 --set frames=200")
                    .json()["winner"]
                    .isNull());
    EXPECT_EQ(run("info p.sandtable --json --set placement/#0/count=7").json()["units"], 8);
    EXPECT_EQ(run("simulate p.sandtable --set fps=0").exitCode, 1);
    EXPECT_EQ(folder.read("p.sandtable"), before);
}

TEST_F(Cli, NewAndImportBuildAProjectAndOverwriteNothing) {
    folder.write("art/hero.glb", readFile(ownSoldier).value());
    EXPECT_EQ(run("import art/hero.glb --into q.sandtable").out, "model/hero\n");
    EXPECT_EQ(run("import art/hero.glb --into q.sandtable").out, "model/hero 2\n");
    EXPECT_EQ(run("new q.sandtable").exitCode, 1);
    EXPECT_THAT(folder.read("q.sandtable").toStdString(),
                HasSubstr(R"(<model name="hero 2" file="art/hero.glb"/>)"));
    EXPECT_EQ(run("check q.sandtable").exitCode, 0);
    EXPECT_EQ(run("info art/hero.glb --json").json()["clips"][0],
              QJsonObject({{"name", "idle"}, {"seconds", 2.4}}));
    EXPECT_EQ(run("new e.sandtable --example skirmish").exitCode, 0);
    EXPECT_EQ(run("check e.sandtable").out, "Errors: 0, warnings: 0\n");
}

TEST_F(Cli, BadInputGivesFileAndLineAndDamagesNothing) {
    folder.write("out.glb", "earlier");
    folder.write("cut.glb", readFile(ownSoldier).value().left(3000));
    for (const char* fault : {"<team name='a'></unit>", "<placement name='P' unit='Nobody'/>",
                              "<unit name='U' speed='-1'/>", "<model name='m' file='gone.glb'/>",
                              "<model name='m' file='cut.glb'/>"}) {
        folder.write("bad.sandtable", projectText(fault));
        for (const char* command :
             {"check bad.sandtable", "export bad.sandtable --format gltf -o out.glb"}) {
            const ProcessResult ran = run(command);
            EXPECT_EQ(ran.exitCode, 1) << fault;
            EXPECT_THAT(ran.err, StartsWith("bad.sandtable:2: error: ")) << fault;
        }
        const QJsonValue problem = run("check bad.sandtable --json").json()["problems"][0];
        EXPECT_EQ(problem["severity"], "error");
        EXPECT_EQ(problem["line"], 2);
    }
    EXPECT_EQ(folder.read("out.glb"), "earlier");
    EXPECT_THAT(run("import cut.glb --into new.sandtable").err, StartsWith("cut.glb: error: "));
    EXPECT_FALSE(folder.files().contains("new.sandtable"));
}

TEST_F(Cli, AMissingModelIsOnlyAWarningToSimulate) {
    const ProcessResult ran =
        run("simulate --frames 5 " + sourcePath("tests/data/three-armies.sandtable"));
    EXPECT_EQ(ran.exitCode, 0);
    EXPECT_THAT(ran.err, HasSubstr("three-armies.sandtable:7: warning: model/soldier/file"));
}

TEST_F(Cli, UnwritableTargetsAreNamed) {
    const QByteArray before = folder.read("p.sandtable");
    for (const char* commandLine :
         {"new p.sandtable/x", "simulate p.sandtable --tracks p.sandtable/x",
          "simulate p.sandtable --tracks p.sandtable",
          "export p.sandtable --format gltf -o p.sandtable/x.glb"}) {
        const ProcessResult ran = run(commandLine);
        EXPECT_EQ(ran.exitCode, 1) << commandLine;
        EXPECT_THAT(ran.err, StartsWith("p.sandtable")) << commandLine;
    }
    EXPECT_EQ(folder.read("p.sandtable"), before);
}

#ifdef Q_OS_LINUX
TEST_F(Cli, AFullDiskLeavesTheEarlierFileWhole) {
    folder.write("out.glb", "earlier");
    const ProcessResult ran = sandtable::run(
        "sh", folder,
        {"-c", "trap '' XFSZ; ulimit -f 8; \"$0\" export p.sandtable --format gltf -o out.glb",
         QCoreApplication::applicationDirPath() + "/sandtable"});
    EXPECT_EQ(ran.exitCode, 1);
    EXPECT_THAT(ran.err, StartsWith("out.glb: error: cannot write"));
    EXPECT_EQ(folder.read("out.glb"), "earlier");
    EXPECT_EQ(folder.files(), QStringList({"out.glb", "p.sandtable"}));
}
#endif

TEST_F(Cli, WithoutFfmpegAVideoSaysWhatToInstall) {
    QSettings settings(QSettings::defaultFormat(), QSettings::UserScope, "Sandtable", "sandtable");
    settings.setValue("ffmpeg", folder.path("no such program"));
    settings.sync();
    const ProcessResult ran = sandtableWith({}, folder, "render p.sandtable -o film.mp4");
    settings.remove("ffmpeg");
    EXPECT_EQ(ran.exitCode, 1);
    EXPECT_THAT(ran.out + ran.err, HasSubstr("apt-get install ffmpeg"));
    EXPECT_EQ(folder.files(), QStringList{"p.sandtable"});
}

TEST_F(Cli, RenderNeedsNoDisplayAndDrawsAFrameTheSameInAnyRange) {
    ASSERT_EQ(run("render p.sandtable -o a/###.png --frames 8-10 --size 400x300").exitCode, 0);
    ASSERT_EQ(run("render p.sandtable -o b.png --frames 10 --size 400x300").exitCode, 0);
    const QImage picture(folder.path("b.png"));
    EXPECT_EQ(picture.size(), QSize(400, 300));
    EXPECT_EQ(picture, QImage(folder.path("a/010.png")));
    EXPECT_NE(picture, QImage(folder.path("a/008.png")));
    EXPECT_GT(countPixels(picture, isRed), 200);
    EXPECT_GT(countPixels(picture, isBlue), 50);
    EXPECT_GT(countPixels(picture, isGrass), 400 * 300 / 2);
}

TEST_F(Cli, RenderDrawsAFallTheSameInAnyRange) {
    folder.write(
        "f.sandtable",
        projectText("<team name='Red'/><model name='m' file=':/examples/soldier.glb'/><camera "
                    "name='Near' y='1' distance='9'/>"
                    "<placement name='A' team='Red' model='m' count='6' style='circle' radius='2' "
                    "speed='3'><key time='0.2' state='dead'/></placement>"));
    const QString render = "render f.sandtable --camera Near --size 240x160 ";
    ASSERT_EQ(run(render + "-o a/##.png --frames 4-30").exitCode, 0);
    ASSERT_EQ(run(render + "-o b.png --frames 30").exitCode, 0);
    ASSERT_EQ(run(render + "-o c.png --frames 30 --set placement/A/ragdoll=false").exitCode, 0);
    EXPECT_EQ(QImage(folder.path("b.png")), QImage(folder.path("a/30.png")));
    EXPECT_NE(QImage(folder.path("b.png")), QImage(folder.path("c.png")));
}

TEST_F(Cli, RenderDrawsAProjectWithErrorsOnlyByForce) {
    const QString command =
        "render p.sandtable -o a.png --frames 0 --size 200x100 --set placement/Left/unit=Nobody";
    EXPECT_EQ(run(command).exitCode, 1);
    EXPECT_EQ(folder.files(), QStringList{"p.sandtable"});
    const ProcessResult forced = run(command + " --force");
    EXPECT_EQ(forced.exitCode, 0);
    EXPECT_THAT(forced.err, HasSubstr("warning: placement/Left/unit"));
    EXPECT_EQ(QImage(folder.path("a.png")).size(), QSize(200, 100));
}

TEST_F(Cli, SpeaksRussianWhenAskedTo) {
    const ProcessResult ran =
        sandtableWith({"SANDTABLE_LANGUAGE=ru"}, folder, "check none.sandtable");
    EXPECT_THAT(ran.err, HasSubstr("файл"));
}

TEST_F(Cli, RenderShowsNothingThatOnlyHelpsEditing) {
    const auto picture = [&](const QByteArray& terrain, const QByteArray& color) {
        // This model takes no team colour, so the viewport gives it a ring.
        folder.write("hull.gltf", crudeTank());
        folder.write(
            "r.sandtable",
            projectText(terrain + "<team name='Red' color='" + color +
                        "'/><team name='Blue'/><model name='m' file='hull.gltf'/>"
                        "<unit name='U' model='m'><teamMaterial name='Material.0' "
                        "strength='0'/><teamMaterial name='Material.1' strength='0'/><teamMaterial "
                        "name='Material.2' strength='0'/></unit>"
                        "<camera name='Near' distance='15'/>" +
                        soldier("Red", 0, 0, "unit='U'") + soldier("Blue", 40, 40)));
        EXPECT_EQ(
            run("render r.sandtable -o r.png --size 300x200 --camera Near --frames 0").exitCode, 0);
        return QImage(folder.path("r.png"));
    };
    const QImage plain = picture("<terrain size='100'/>", "#ff0000");
    ASSERT_GT(countPixels(plain, isGrass), 10'000);
    // The ground is meshed more finely round a no-go area, which rounds a few pixels otherwise.
    EXPECT_LT(meanDifference(picture(walledTerrain(100, {{-9, 5}, {9, 5}}), "#ff0000"), plain),
              0.2);
    EXPECT_TRUE(picture("<terrain size='100'/>", "#0000ff") == plain);
}

TEST_F(Cli, RenderLooksThroughANamedCameraAsItsKeysMoveIt) {
    folder.write(
        "c.sandtable",
        projectText(
            "<team name='Red' color='#ff0000'/><team name='Blue' color='#0000ff'/>" +
            soldier("Red", -60, 0, "static='true'") + soldier("Blue", 60, 0, "static='true'") +
            "<camera name='Pan' y='1' distance='5'><key x='-60'/><key time='1' x='60'/></camera>"));
    const auto picture = [&](const QString& frame) {
        EXPECT_EQ(run("render c.sandtable -o c.png --size 300x200 --camera Pan --frames " + frame)
                      .exitCode,
                  0);
        return QImage(folder.path("c.png"));
    };
    const QImage first = picture("0");
    const QImage last = picture("30");
    EXPECT_GT(std::min(countPixels(first, isRed), countPixels(last, isBlue)), 500);
    EXPECT_EQ(countPixels(first, isBlue) + countPixels(last, isRed), 0);

    const ProcessResult unknown = run("render c.sandtable -o c.png --frames 0 --camera Nope");
    EXPECT_EQ(unknown.exitCode, 2);
    EXPECT_THAT(unknown.err, HasSubstr("use one of: Pan"));
    EXPECT_THAT(run("check c.sandtable").err, HasSubstr("never meets an enemy"));
}

#ifdef Q_OS_LINUX // Windows always has one.
TEST_F(Cli, TheEditorSaysThatItNeedsADisplay) {
    const ProcessResult ran = run("p.sandtable");
    EXPECT_EQ(ran.exitCode, 1);
    EXPECT_THAT(ran.err, HasSubstr("needs a display"));
}
#endif

} // namespace
} // namespace sandtable
