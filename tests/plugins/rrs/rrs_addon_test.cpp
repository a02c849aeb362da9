#include "model/animation/pose.h"
#include "model/curves/mechanism_pose.h"
#include "model/curves/vehicle.h"
#include "model/curves/vehicle_files.h"
#include "model/document/project_file.h"
#include "tests/support/curves.h"
#include "tests/support/exports.h"
#include "tests/support/modding.h"
#include "tests/support/patterns.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <numbers>

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

/// The whole vehicle's corners, with every signal at a tenth.
std::vector<glm::vec3> poseOf(const Project& project) {
    const BattlePtr battle = battleOf(project);
    const CurveSet& set = *battle->project->all<CurveSet>().at(0);
    const Mechanism mechanism = formats().mechanismOf(set, *battle);
    const std::vector<CurveState> states(mechanism.evaluators.size(),
                                         {.x = glm::vec3(0.1F), .hasStepped = true});
    std::vector<glm::vec3> corners;
    int number = 0;
    for (const VehiclePart& part : partsOf(set, *battle->project, battle->models)) {
        for (const glm::vec3 corner :
             cornersIn(*part.model, poseModel(mechanism, number++, states).nodes)) {
            corners.emplace_back(part.matrix() * glm::vec4(corner, 1));
        }
    }
    return corners;
}

struct Addon : testing::TestWithParam<const char*> {
    Addon() {
        folder.write("loco.gltf", crudeLocomotive());
        folder.write("cab.gltf", crudeTank());
        const QByteArray wheel =
            "' axis='1 0 0' duration='10' infinity='true'>" + keysOf("0 0, 1 360") + "</curve>";
        folder.write(
            "p.sandtable",
            projectText("<model name='body' file='loco.gltf' up='+y' facing='+z'><rename "
                        "name='Cylinder' to='Wheel'/><split name='Wheel'/></model>"
                        "<model name='cab' file='cab.gltf' up='+y' facing='+x' height='1'/>"
                        "<curveSet name='mine' model='body' vehicle='shunter-2' "
                        "config='game/cfg/vehicles/shunter/shunter-1.xml' shift='0 0 0.3' "
                        "driver='0.5 -2 2.8' wheelDiameter='1' engine='" +
                        QByteArray(GetParam()) +
                        "'><also model='cab' shift='0.2 -2 1.3'/>"
                        "<curve name='Wheel-2' signal='4" +
                        wheel + "<curve name='Wheel-1' signal='9" + wheel + "</curveSet>"));
    }

    Scratch folder;
    QString game = mockRrs(folder);
};

TEST_P(Addon, ImportsAgainToTheSamePoseAndClonesItsConfig) {
    const QByteArray stock = folder.read("game/cfg/vehicles/shunter/shunter-1.xml");
    const ProcessResult installed =
        sandtable(folder, "install p.sandtable --format rrs-addon --game game");
    ASSERT_EQ(installed.exitCode, 0) << installed.err;
    EXPECT_THAT(installed.out, HasSubstr(GetParam() == std::string("legacy")
                                             ? "add data/models/shunter-2/body.osgt"
                                             : "add data/models/shunter-2/body.gltf"));
    EXPECT_EQ(folder.read("game/cfg/vehicles/shunter/shunter-1.xml"), stock);
    const std::string config = folder.read("game/cfg/vehicles/shunter/shunter-2.xml").toStdString();
    EXPECT_THAT(config, HasSubstr("<EmptyMass>30000</EmptyMass> <!-- With fuel "
                                  "-->\r\n\t\t<WheelDiameter>1.0</WheelDiameter>\r\n"));
    EXPECT_THAT(config, HasSubstr("\r\n\t\t<DriverPos>0.5 -2.0 2.8</DriverPos>\r\n"));
    EXPECT_THAT(folder.read("game/cfg/vehicles/shunter/shunter-2-wheels.cpp").toStdString(),
                ContainsPattern(R"(Signal\[9\].*angle\[0\].*Signal\[4\].*angle\[1\])"));
    const ProcessResult checked =
        sandtable(folder, "check game/cfg/vehicles/shunter/shunter-2.xml");
    EXPECT_EQ(checked.exitCode, 0);
    EXPECT_EQ(checked.err, "");

    const Project again = imported(folder.path("game/cfg/vehicles/shunter/shunter-2.xml"));
    EXPECT_LT(gapBetween(poseOf(again), poseOf(openProject(folder.path("p.sandtable"))->project)),
              1e-4F);

    // What has come from the game, untouched, changes nothing there.
    ASSERT_TRUE(saveProject(again, folder.path("again.sandtable")));
    EXPECT_EQ(sandtable(folder, "install again.sandtable --format rrs-addon --game game").out, "");
    // A clone of that leaves it its animations.
    EXPECT_THAT(sandtable(folder, "install again.sandtable --format rrs-addon --game game --set "
                                  "curveSet/mine/vehicle=third")
                    .out,
                testing::AllOf(HasSubstr("add data/animations/third-mine/Wheel-1.xml"),
                               testing::Not(HasSubstr("replace"))));
}

TEST_P(Addon, FacesAlongTheGamesY) {
    ASSERT_EQ(sandtable(folder,
                        "export p.sandtable --format rrs-addon -o out --set curveSet/mine/config=")
                  .exitCode,
              0);
    const QDir models(folder.path("out/data/models/shunter-2"));
    const ModelPtr model =
        formats().loadModel(models.filePath(models.entryList({"body.*"}).value(0))).value().model;
    // Either reader gives the game's +Y as −Z.
    EXPECT_LT(
        glm::distance(restMatrices(*model)[model->findNode("Wheel-1").value()][3], {0, 0.5, -2, 1}),
        0.03F);
    EXPECT_THAT(folder.read("out/cfg/vehicles/shunter-2/shunter-2.xml").toStdString(),
                HasSubstr("<NumAxis>2</NumAxis>"));
}

INSTANTIATE_TEST_SUITE_P(Engines, Addon, testing::Values("legacy", "current"));

TEST(Vehicle, AWheelRollsByTheSpeedAndItsDiameter) {
    const Project project = projectOf("<curveSet name='V' speed='36' wheelDiameter='1.25'><signal "
                                      "number='3' drive='wheel'/></curveSet>");
    const Mechanism none;
    EXPECT_NEAR(MechanismPlayer(none, *project.all<CurveSet>()[0], {}, 60).signalAt(3, 120),
                20 / (1.25 * std::numbers::pi), 1e-5);
}

TEST(Vehicle, SignalsAreNamedAsAHeaderNumbersThem) {
    EXPECT_THAT(pluginBehaviour<VehicleFiles>().signalNamesIn(
                    "#define GUARD_H\n#define HORN 0x10 // Loud\n"
                    "enum class Signals : int { FIRST, /* SKIPPED, */ SIGNAL_DOOR,\n LAMP = HORN "
                    "+ 2, NEXT,\n"
                    " ODD = sizeof(int), UNKNOWN, SAME = 1, };\n"
                    "static constexpr std::size_t WHEEL_1 = (194u);\nconst float GAIN = 0.5f;"),
                ElementsAre(Pair(0, "FIRST"), Pair(1, "DOOR"), Pair(16, "HORN"), Pair(18, "LAMP"),
                            Pair(19, "NEXT"), Pair(194, "WHEEL_1")));
}

TEST(Vehicle, TheNextFreeSignalPassesNamedOnesAndStaysWithinLegacys) {
    const auto next = [](const QByteArray& content) {
        return projectOf("<curveSet name='V' engine='legacy'>" + content + "</curveSet>")
            .all<CurveSet>()[0]
            ->nextSignal();
    };
    EXPECT_EQ(next(""), 0);
    EXPECT_EQ(next("<curve signal='4'/><signal name='HORN' number='5'/>"), 6);
    EXPECT_EQ(next("<curve signal='0'/><curve signal='499'/>"), 1);
}

TEST(Vehicle, TheSampleHopperKeepsItsConfigAndItsShape) {
    if (sampleRrs("").isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    const Scratch folder;
    const QString config = "cfg/vehicles/Fr_hopper_RZD/Fr_hopper_RZD-2851.xml";
    const Project project = imported(sampleRrs("legacy/RRS/" + config));
    ASSERT_TRUE(saveProject(project, folder.path("p.sandtable")));
    ASSERT_EQ(sandtable(folder, "export p.sandtable --format rrs-addon -o out").exitCode, 0);
    EXPECT_EQ(folder.read("out/" + config),
              readFile(sampleRrs("legacy/RRS/" + config))
                  ->replace("FrWag_hopper_1/", "Fr_hopper_RZD-2851/"));
    EXPECT_LT(gapBetween(poseOf(imported(folder.path("out/" + config))), poseOf(project)), 1e-4F);
}

} // namespace
} // namespace sandtable
