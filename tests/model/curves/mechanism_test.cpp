#include "model/core/color.h"
#include "model/curves/mechanism_pose.h"
#include "model/curves/presets.h"
#include "model/document/examples.h"
#include "tests/support/curves.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

/// A set on the example locomotive, or on two arms of which one has a baked path, as it is at a
/// frame.
struct Bench {
    Bench(const QByteArray& engine, const QByteArray& content, int frame = 0,
          const QString& model = ":/examples/locomotive.glb")
        : project(projectOf(
              "<model name='m' up='+y' facing='+z' grounded='false' inPlace='false' file='" +
              model.toUtf8() + "'/><curveSet name='S' model='m' fps='50' engine='" + engine + "'>" +
              content + "</curveSet>")),
          mechanism(mechanismOf(project)),
          pose(poseModel(
              mechanism, 0,
              MechanismPlayer(mechanism, *project.all<CurveSet>()[0], {}, 50).statesAt(frame))) {}

    [[nodiscard]] glm::mat4 matrixOf(const QString& node) const {
        return pose.nodes[pose.model->findNode(node).value()];
    }

    /// Returns the appearance of the last mesh on the node, or of the mesh `before` places earlier.
    [[nodiscard]] MeshAppearance appearanceOf(const QString& node, int before = 0) const {
        std::vector<MeshAppearance> appearances;
        for (std::size_t mesh = 0; mesh < pose.meshes.size(); ++mesh) {
            if (pose.model->meshes[mesh].node == pose.model->findNode(node)) {
                appearances.push_back(pose.meshes[mesh]);
            }
        }
        return appearances.at(appearances.size() - 1 - before);
    }

    Project project;
    Mechanism mechanism;
    PosedModel pose;
};

QByteArray curve(const QByteArray& attributes, const QByteArray& pairs = "0 0, 1 1") {
    return "<curve duration='20' " + attributes + '>' + keysOf(pairs) + "</curve>";
}

QByteArray signal(int number, double value) {
    return QString("<signal number='%1' value='%2'/>").arg(number).arg(value).toUtf8();
}

#define EXPECT_CLOSE(got, ...)                                                                     \
    EXPECT_LT(glm::distance(glm::vec3(got), glm::vec3(__VA_ARGS__)), 1e-3)

TEST(Mechanism, ChildrenFollowAndUnderLegacyOnlyTheLastOnASignalMoves) {
    const QByteArray content = curve("name='Body' type='translation' axis='0 1 0'") +
                               curve("name='Wheel-3' type='translation' axis='0 1 0'") +
                               signal(0, 1);
    EXPECT_CLOSE(Bench("current", content).matrixOf("Needle")[3], -0.91, 3.15, -0.2);
    EXPECT_CLOSE(Bench("legacy", content).matrixOf("Needle")[3], -0.91, 2.15, -0.2);
    EXPECT_CLOSE(Bench("legacy", content).matrixOf("Wheel-3")[3], 0, 1.55, -1.9);
}

TEST(Mechanism, AMaterialShadesTheLastMeshAlone) {
    const QByteArray content = curve("name='Door' type='material' emissionColor='1 0.5 0' color='1 "
                                     "1 0' signal2='7' color2='0 1 1'") +
                               signal(0, 0.5) + signal(7, 0.25);
    const Bench current("current", content);
    EXPECT_CLOSE(current.appearanceOf("Door").color, 0.1 * 0.75, 0.2 * 0.75, 0);
    EXPECT_CLOSE(current.appearanceOf("Door").emission, 0.5, 0.5, 0.25);
    EXPECT_CLOSE(current.appearanceOf("Door", 1).emission, 0, 0, 0);

    const Bench legacy("legacy", content);
    EXPECT_CLOSE(displayedColor(legacy.appearanceOf("Door").color),
                 displayedColor({0.1, 0.2, 0.28}) / 2.0F);
    EXPECT_CLOSE(displayedColor(legacy.appearanceOf("Door").emission), 0.5, 0.25, 0);
    EXPECT_CLOSE(
        Bench("legacy", curve("name='Door' type='material'", "")).appearanceOf("Door").color, 0, 0,
        0);
    EXPECT_CLOSE(Bench("current", curve("name='Door' type='display' emissionColor='0 1 0'", "") +
                                      signal(0, 0.5))
                     .appearanceOf("Door")
                     .emission,
                 0, 0.5, 0);
}

TEST(Mechanism, AnRgbMaterialTakesTheBitsAtTheirWeightsAFrameLate) {
    const QByteArray content = curve("name='Door' type='materialRGB' emissionColor='0.1 0.1 0.1'") +
                               "<signal drive='step' to='261'/>";
    EXPECT_CLOSE(Bench("legacy", content, 1).appearanceOf("Door").emission, 0, 0, 0);
    EXPECT_CLOSE(displayedColor(Bench("legacy", content, 99).appearanceOf("Door").emission), 0.1, 0,
                 0.4);
}

TEST(Mechanism, LightsAndVisibilityAreCurrentsAlone) {
    const QByteArray content =
        curve("name='Beam' type='light' maxIntensity='80' color='1 0 0' hRotation='90'", "") +
        curve("name='Gauge' type='visible' signal='3'") + signal(0, 0.5);
    const Bench current("current", content);
    EXPECT_NEAR(current.pose.lamps.at(0).intensity, 40, 0.01);
    EXPECT_CLOSE(current.pose.lamps[0].color, 0.5, 0, 0);
    EXPECT_CLOSE(current.pose.lamps[0].direction, 1, 0, 0);
    EXPECT_FALSE(current.appearanceOf("Needle").isShown);
    EXPECT_TRUE(current.appearanceOf("Door").isShown);
    EXPECT_TRUE(Bench("current", content + signal(3, 0.001)).appearanceOf("Needle").isShown);
    EXPECT_TRUE(Bench("legacy", content).pose.lamps.empty());
}

TEST(Mechanism, AModelAnimationGoesByShareUnderLegacyAndBySecondsUnderCurrent) {
    const QString arms = sourcePath("tests/data/rrs/arms.osgt"); // The path rises 4 m in 2 s.
    EXPECT_NEAR(Bench("legacy", curve("name='Arm.x' type='model'") + signal(0, 0.5), 0, arms)
                    .matrixOf("Arm \"1\"")[3]
                    .y,
                5, 1e-3);
    EXPECT_NEAR(Bench("current", curve("name='paths' type='model'") + signal(0, 0.5), 0, arms)
                    .matrixOf("Arm \"1\"")[3]
                    .y,
                4, 1e-3);
    // Without a Time, it goes dt / 2 s of the way.
    EXPECT_NEAR(
        Bench("legacy", curve("name='Arm' type='model'") + "<signal drive='step'/>", 1, arms)
            .matrixOf("Arm \"1\"")[3]
            .y,
        3.04, 1e-4);
}

TEST(Mechanism, AFrameIsTheSameByAnyRoute) {
    const Project project = openExample("locomotive").value().project;
    const Mechanism mechanism = mechanismOf(project);
    const auto player = [&] {
        return MechanismPlayer(mechanism, *project.all<CurveSet>()[0], {}, 60);
    };
    MechanismPlayer scrubbed = player();
    for (const int frame : {500, 20, 133, 134, 0, 600}) {
        EXPECT_TRUE(scrubbed.statesAt(frame) == player().statesAt(frame)) << frame;
    }
    EXPECT_FALSE(scrubbed.statesAt(1) == player().statesAt(300));
    EXPECT_FLOAT_EQ(scrubbed.signalAt(1, 120), 1);
    EXPECT_EQ(scrubbed.signalAt(11, 120), 0);
    EXPECT_EQ(scrubbed.signalAt(11, 121), 1);
    EXPECT_FLOAT_EQ(scrubbed.signalAt(13, 150), 0.5);
    EXPECT_TRUE(formats().gameProblemsOf(*battleOf(project)).empty());
}

TEST(Presets, GuessTheAxisFromThePart) {
    const Bench bench("current", {});
    for (const auto& [node, preset, axis] : {std::tuple("Wheel-2", Preset::Wheel, "1 0 0"),
                                             {"Needle", Preset::Needle, "1 0 0"},
                                             {"Door", Preset::Door, "0 1 0"}}) {
        Curve made;
        made.name = node;
        applyPreset(made, preset, bench.pose.model.get());
        EXPECT_EQ(vectorText(*made.axis), axis);
    }
}

TEST(Recording, ASignalPlaysTheColumnOfItsCurveOrSaysThatItGuesses) {
    const Scratch folder;
    const QByteArray file =
        "drive='recording' file='" + folder.write("r.csv", "t,a,Wheel\n0,1,2").toUtf8() + "'/>";
    const BattlePtr battle = battleOf("<curveSet name='S'><curve name='Wheel'/><signal " + file +
                                      "<signal number='1' " + file + "</curveSet>");
    const std::vector<const Signal*> both = battle->project->all<CurveSet>()[0]->all<Signal>();
    EXPECT_EQ(battle->recordings.at(both[0]->id).at(0), 2);
    ASSERT_EQ(battle->problems.size(), 1U);
    EXPECT_EQ(battle->problems[0].record, both[1]->id);
}

} // namespace
} // namespace sandtable
