#include "model/formats/battle_export.h"
#include "model/formats/export_plan.h"
#include "model/formats/resolved_material.h"
#include "model/playback/sequential_runner.h"
#include "model/simulation/stepper.h"
#include "tests/support/exports.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <QProcess>

namespace sandtable {
namespace {

using testing::HasSubstr;

/// What holds for every format of battles.
class BattleExport : public testing::TestWithParam<const char*> {
protected:
    BattleExport() {
        folder.write("p.sandtable",
                     projectText("<placement name='P' count='200' width='40' depth='40'/>",
                                 "frames='1000000'"));
    }

    [[nodiscard]] QString target() const {
        const QStringList& extensions = formatNamed(GetParam()).extensions;
        return folder.path(extensions.isEmpty() ? "new/out" : "new/out." + extensions.front());
    }

    [[nodiscard]] QStringList command(const QString& frames) const {
        return {"export",   folder.path("p.sandtable"),
                "--format", GetParam(),
                "-o",       target(),
                "--frames", frames};
    }

    [[nodiscard]] std::map<QString, QByteArray> exportEarlier() const {
        EXPECT_TRUE(Export(GetParam(), target(), smallFight(), {0, 5}).run());
        return filesUnder(folder.path());
    }

    const QString program = QCoreApplication::applicationDirPath() + "/sandtable";
    Scratch folder;
};

TEST_P(BattleExport, ACancelLeavesNothingNewAndTheEarlierOneWhole) {
    const Export longer(GetParam(), target(), smallFight(), {0, 100});
    const Progress untilHalfway = [](double share) { return share < 0.5; };
    EXPECT_FALSE(longer.run(untilHalfway));
    EXPECT_EQ(folder.files(), QStringList{"p.sandtable"});
    const auto earlier = exportEarlier();
    EXPECT_FALSE(longer.run(untilHalfway));
    EXPECT_TRUE(filesUnder(folder.path()) == earlier);
}

#ifdef Q_OS_LINUX
TEST_P(BattleExport, AFullDiskLeavesTheEarlierOneWhole) {
    const auto earlier = exportEarlier();
    const ProcessResult ran = run(
        "sh", folder,
        QStringList{"-c", R"(trap '' XFSZ; ulimit -f 64; "$0" "$@")", program} + command("0-60"));
    EXPECT_EQ(ran.exitCode, 1);
    EXPECT_THAT(ran.err, HasSubstr("error: cannot write"));
    EXPECT_TRUE(filesUnder(folder.path()) == earlier);
}

TEST_P(BattleExport, AKillLeavesTheEarlierOneWhole) {
    const auto earlier = exportEarlier();
    QProcess process;
    process.start(program, command("0-100000"));
    const auto isWriting = [&] {
        return std::ranges::any_of(QDir(QString("/proc/%1/fd").arg(process.processId()))
                                       .entryInfoList(QDir::Files | QDir::System),
                                   [&](const QFileInfo& open) {
                                       return open.symLinkTarget().startsWith(folder.path("new"));
                                   });
    };
    while (!isWriting()) {
        ASSERT_FALSE(process.waitForFinished(5)) << process.readAllStandardError().toStdString();
    }
    ASSERT_FALSE(process.waitForFinished(100));
    process.kill();
    process.waitForFinished();
    const auto now = filesUnder(folder.path());
    EXPECT_TRUE(std::ranges::includes(now, earlier));
    // A file system without unnamed files keeps the temporary ones, whose names end in noise.
    for (const auto& [name, bytes] : now) {
        EXPECT_TRUE(earlier.contains(name) || QFileInfo(name).suffix().size() == 6)
            << name.toStdString();
    }
}
#endif

TEST_P(BattleExport, TheEstimateIsWithinAQuarter) {
    const Scratch source;
    sandtable(source, "new p.sandtable --example skirmish");
    const Export whole(GetParam(), target(),
                       battleOf(openProject(source.path("p.sandtable")).value().project), {0, 600});
    const auto estimate = static_cast<double>(estimateExport(*whole.format, whole.job).value());
    ASSERT_TRUE(whole.run());
    double bytes = 0;
    for (const auto& [name, content] : filesUnder(folder.path("new"))) {
        bytes += static_cast<double>(content.size());
    }
    EXPECT_NEAR(estimate / bytes, 1, 0.25);
}

INSTANTIATE_TEST_SUITE_P(Of, BattleExport, testing::Values("gltf", "vat", "usd", "maya", "blender"),
                         [](const auto& each) { return std::string(each.param); });

TEST(Exporting, FeedsTheFramesOfACrowdAsPlayingItGivesThem) {
    const BattlePtr battle = battleOf("<placement team='Red' count='1500' width='150' z='-15'/>"
                                      "<placement team='Blue' count='1500' width='150' z='15'/>");
    SequentialRunner play(battle, 1);
    int equal = 0;
    Format format;
    format.write = [&](const ExportJob& job, OutputFiles& /*output*/) {
        return forEachFrame(job, [&](int place, const Frame& frame) {
            equal += frame == play.advanceTo(job.frames.first + place) ? 1 : 0;
        });
    };
    ASSERT_TRUE(runExport(format, {.battle = battle, .frames = {5, 44}}));
    EXPECT_EQ(equal, 40);
}

TEST(Exporting, APicturesBytesDoNotDependOnTheScreen) {
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(Qt::red);
    QImage finer = image;
    finer.setDotsPerMeterX(2 * image.dotsPerMeterX());
    finer.setDotsPerMeterY(2 * image.dotsPerMeterY());
    EXPECT_EQ(pngOf(finer), pngOf(image));
    EXPECT_EQ(QImage::fromData(pngOf(finer)), image);
}

TEST(ExportPlan, AdvisesAnotherFormatOnlyWhereItSuitsBetter) {
    const auto advice = [](const char* format, const QByteArray& count) {
        const Export job(
            format, {},
            battleOf("<placement name='P' width='190' depth='190' count='" + count + "'/>"),
            {0, 100});
        return adviceOn(*job.format, job.job, formats()).toStdString();
    };
    EXPECT_EQ(advice("gltf", "300"), "");
    EXPECT_EQ(advice("vat", "5000"), "");
    EXPECT_THAT(advice("gltf", "5000"), HasSubstr("Animation textures"));
}

TEST(ExportPlan, SaysWhatKeepsAPresetFromRunning) {
    const auto complaint = [](const QByteArray& attributes, const QByteArray& options = {}) {
        const auto project = std::make_shared<const Project>(
            projectOf("<export name='E' " + attributes + '>' + options + "</export>"));
        const Result<ExportPlan> plan =
            ExportPlan::of(*project->all<ExportPreset>().at(0), project, formats());
        return plan ? std::string() : plan.error().message.toStdString();
    };
    EXPECT_EQ(complaint("format='usd' first='3' last='3'"), "");
    EXPECT_THAT(complaint("format='fbx'"), HasSubstr("no plugin writes a battle as \"fbx\""));
    EXPECT_THAT(complaint("first='9' last='3'"), HasSubstr("lies after the last"));
    EXPECT_THAT(complaint("last='901'"), HasSubstr("ends at frame 900"));
    EXPECT_THAT(complaint("team='Gone'"), HasSubstr("\"Gone\" is no longer"));
    EXPECT_THAT(complaint("format='vat'", "<option name='poses' value='many'/>"),
                HasSubstr("many"));
}

TEST(AwkwardNames, StayText) {
    const Scratch folder;
    folder.write("p.sandtable", awkwardProject());
    for (const char* output : {"vat -o vat", "usd -o out.usda", "maya -o maya"}) {
        ASSERT_EQ(sandtable(folder, QString("export p.sandtable --format ") + output).exitCode, 0);
    }
    EXPECT_TRUE(folder.read("maya/battle.mel").contains(R"~("=\"Рота\"\\ '</script>; @$(x)")~"));
    EXPECT_TRUE(folder.read("out.usda").contains(R"~("=\x22Рота\x22\x5c '</script>; @$(x)")~"));
    EXPECT_TRUE(folder.read("vat/data/events.csv")
                    .contains(R"~(,death,"'=""Рота""\ '</script>; @$(x)",)~"));
    EXPECT_FALSE(folder.read("vat/index.html").contains("'</script>"));
}

} // namespace
} // namespace sandtable
