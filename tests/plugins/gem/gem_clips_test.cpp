#include "model/animation/morphing.h"
#include "model/animation/pose.h"
#include "model/animation/rig.h"
#include "model/core/record_tree.h"
#include "model/document/edits.h"
#include "model/formats/write_plan.h"
#include "model/outfitting/outfitting.h"
#include "model/structures/space.h"
#include "tests/support/curves.h"
#include "tests/support/exports.h"
#include "tests/support/gem.h"
#include "tests/support/modding.h"
#include "tests/support/program.h"
#include "tests/support/structures.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Converts from our metres to the game's units, with X forward, Y left and Z up.
glm::vec3 inGameUnits(glm::vec3 point) {
    return glm::vec3(point.z, point.x, point.y) * 20.0F;
}

/// Returns a point of a bone, in the game's units, on a frame of a clip.
glm::vec3 bonePoint(const Model& model, const QString& clip, float frame, const QString& bone,
                    glm::vec3 local = glm::vec3(0)) {
    const Clip played = clip.isEmpty() ? Clip() : model.clips.at(model.findClip(clip).value());
    return inGameUnits(
        posedMatrices(model, played, frame / played.fps).at(model.findNode(bone).value()) *
        glm::vec4(local, 1));
}

testing::AssertionResult isAt(glm::vec3 point, glm::vec3 expected) {
    return glm::all(glm::lessThan(glm::abs(point - expected), glm::vec3(0.005F)))
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << "it is at " << vectorText(point).toStdString();
}

struct GemClips : testing::Test {
    GemClips() {
        folder.write("gate/leaf.ply", trianglePly());
        folder.write("common/mat.mtl", "{material simple}");
        folder.write("gate/open.anm", doorAnm());
    }

    [[nodiscard]] LoadedModel load(const QString& path = "gate/gate.mdl") const {
        return formats().loadModel(folder.path(path)).value();
    }

    Scratch folder;
    QString gate = folder.write(
        "gate/gate.mdl", "{Skeleton\n\t{animation\n\t\t{sequence \"open\" {speed 0.5}}\n\t}\n"
                         "\t{bone \"basis\" {Orientation 1 0 0 0 -1 0 0 0 1}\n\t\t{bone \"door\" "
                         "{Position 7 0 0} {VolumeView \"leaf.ply\"}}\n\t}\n}\n");
};

TEST_F(GemClips, AKeyReplacesTheRestAndIsCarriedAcrossFramesThatOmitIt) {
    for (const QByteArray& bytes : {doorAnm(), olderDoorAnm()}) {
        folder.write("gate/open.anm", bytes);
        const LoadedModel loaded = load();
        EXPECT_THAT(loaded.warnings, ElementsAre());
        EXPECT_FLOAT_EQ(loaded.model->clips.at(0).seconds, 10 / (50 * 0.5F));
        EXPECT_TRUE(isAt(bonePoint(*loaded.model, "open", 5, "door", {1, 0, 0}), {11, 0, 0}));
        EXPECT_TRUE(
            isAt(bonePoint(*loaded.model, "open", 7.5, "door", {1, 0, 0}), {10.7071, 0.7071, 10}));
        EXPECT_TRUE(isAt(bonePoint(*loaded.model, "open", 10, "door", {1, 0, 0}), {10, 1, 20}));
    }
}

TEST_F(GemClips, VisibilityIsAStep) {
    const ModelPtr model = load().model;
    EXPECT_TRUE(shownNodes(*model, model->clips[0], 0.39F)[*model->findNode("door")]);
    EXPECT_FALSE(shownNodes(*model, model->clips[0], 0.4F)[*model->findNode("door")]);
}

TEST_F(GemClips, ATruncatedClipGivesItsOffsetAndTheModelStillOpens) {
    folder.write("gate/open.anm", doorAnm().left(55));
    EXPECT_THAT(load().warnings.at(0).message.toStdString(), HasSubstr("at byte offset 51"));
    EXPECT_EQ(load().model->meshes.size(), 1U);
    EXPECT_THAT(sandtable(folder, "check gate/open.anm").err,
                HasSubstr("open.anm: error: at byte offset 51"));
}

TEST_F(GemClips, AMissingClipIsNamed) {
    QFile::remove(folder.path("gate/open.anm"));
    EXPECT_THAT(load().warnings.at(0).message.toStdString(), HasSubstr("stops the game: open.anm"));
}

TEST_F(GemClips, AKeyedClipIsWrittenBesideTheOnesThatTheModelHas) {
    folder.write(
        "p.sandtable",
        projectText("<model name='gate' file='gate/gate.mdl' up='+y' facing='+z' grounded='false' "
                    "inPlace='false'>"
                    "<clip name='lift' frames='20' fps='10'><key name='door' frame='0' move='0 0 "
                    "0'/><key name='door' frame='20' move='0 0 40'/></clip></model>"));
    ASSERT_EQ(sandtable(folder, "export p.sandtable --format gem -o out").exitCode, 0);
    EXPECT_EQ(folder.read("out/gate/open.anm"), doorAnm());
    EXPECT_EQ(folder.read("out/gate/gate.mdl"),
              folder.read("gate/gate.mdl")
                  .replace("0.5}}\n", "0.5}}\n\t\t{sequence \"lift\" {speed 0.2}}\n"));
    EXPECT_TRUE(folder.read("out/gate/lift.anm")
                    .startsWith("EANM" + raw({0x60000}) + "FRMS" + raw({21}) + "BMAP" +
                                raw({1, 4}) + "door" + "FRM2" + raw<short>({0}) + char(1) +
                                char(0) + raw<short>({0x0B}) + raw<float>({7, 0, 0})));
    EXPECT_TRUE(isAt(bonePoint(*load("out/gate/gate.mdl").model, "lift", 10, "door"), {7, 0, 20}));
}

QByteArray liftingClip(const QByteArray& name) {
    return "<clip name='" + name +
           "' frames='20' fps='10'><key name='door' frame='0' move='0 0 0'/>"
           "<key name='door' frame='20' move='0 0 40'/></clip>";
}

TEST_F(GemClips, ANewClipNeverTakesTheFileOrTheNameOfAnother) {
    folder.edit("gate/gate.mdl", R"("open")", R"("wave" {file "Open.anm"})");
    const auto exported = [&](const QByteArray& clips) {
        folder.write("p.sandtable",
                     projectText("<model name='gate' file='gate/gate.mdl' up='+y' facing='+z' "
                                 "grounded='false' inPlace='false'>" +
                                 clips + "</model>"));
        return sandtable(folder, "export p.sandtable --format gem -o out");
    };
    ASSERT_EQ(exported(liftingClip("open")).exitCode, 0);
    EXPECT_EQ(folder.read("out/gate/open.anm"), doorAnm());
    EXPECT_TRUE(isAt(bonePoint(*load("out/gate/gate.mdl").model, "open", 10, "door"), {7, 0, 20}));
    EXPECT_THAT(exported(liftingClip("a b") + liftingClip("a_b")).err,
                HasSubstr("both be the sequence a_b"));
}

TEST_F(GemClips, AnEditedClipIsWrittenBackOverTheOneThatWasPlayed) {
    Project project =
        imported(folder.write("gate/gate.def", R"({game_entity {Extension "gate.mdl"}})"));
    addRecord(project,
              *projectOf("<model name='m'>" + liftingClip("open") + "</model>")
                   .all<ModelRecord>()
                   .at(0)
                   ->children.at(0),
              project.all<ModelRecord>().at(0)->id);
    const WritePlan plan =
        planWriteBack(formatNamed("gem"), project, {}, battleOf(project).get()).value();
    ASSERT_TRUE(plan.checkNoConflict());
    ASSERT_TRUE(plan.carryOut());
    EXPECT_TRUE(isAt(bonePoint(*load().model, "open", 10, "door"), {7, 0, 20}));
}

TEST_F(GemClips, AnotherProgramsModelMovesInTheGameAsItDidHere) {
    folder.write("tank.gltf", crudeTank());
    const QByteArray content = "<model name='tank' file='" + folder.path("tank.gltf").toUtf8() +
                               "' up='+y' facing='+z' inPlace='false'>"
                               "<node name='Cube.001' pivot='0 1 0.5'/><node name='Cube.002' "
                               "parent='Cube.001' pivot='0 1.4 1.3'/><node name='foresight1' "
                               "parent='Cube.002' position='0 1.4 3'/><clip name='aim' frames='10'>"
                               "<key name='Cube.001' frame='0' turn='0 0 0'/><key name='Cube.001' "
                               "frame='10' turn='0 70 0'/>"
                               "<key name='Cube.002' frame='0' turn='0 0 0'/><key name='Cube.002' "
                               "frame='10' turn='-30 0 0'/></clip></model>";
    folder.write("p.sandtable", projectText(content));
    ASSERT_EQ(sandtable(folder, "export p.sandtable --format gem -o out").exitCode, 0);
    const ModelPtr here = battleOf(projectOf(content))->models.begin()->second->model;
    const ModelPtr there = load("out/tank/tank.mdl").model;
    const std::vector<glm::vec3> expected = posedPositions(*here, here->clips.at(0), 0.3F);
    EXPECT_LT(gapBetween(posedPositions(*there, there->clips.at(0), 0.3F), expected), 0.001);
    EXPECT_GT(gapBetween(posedPositions(*there, there->clips.at(0), 0), expected), 0.5);
    const auto muzzleOf = [](const Model& model) {
        return glm::vec3(
            posedMatrices(model, model.clips.at(0), 0.3F)[model.findNode("foresight1").value()][3]);
    };
    const glm::vec3 muzzle = muzzleOf(*there);
    EXPECT_LT(glm::distance(muzzle, muzzleOf(*here)), 0.001);
}

TEST_F(GemClips, ASkinnedVertexFollowsItsTwoBones) {
    const auto vertex = [](float x, float y, float weight) {
        return raw<float>({x, y, 0, weight}) + raw<char>({1, 0, 0, 0}) +
               raw<float>({0, 0, 1, 0, 0});
    };
    folder.write("gate/skin.ply", "EPLYSKIN" + raw({2}) + char(4) + "none" + char(4) + "DOOR" +
                                      "MESH" + raw({0x1118, 0, 1, 0xC14}) + char(17) +
                                      "..\\common\\Mat.mtl" + raw<char>({2, 0, 2}) + "VERT" +
                                      raw({3, 0x70028}) + vertex(8, 0, 0.25) + vertex(0, 9, 0) +
                                      vertex(7, 0, 1) + "INDX" + raw({3}) + raw<short>({2, 1, 0}));
    folder.edit("gate/gate.mdl", "{VolumeView \"leaf.ply\"}}",
                "}{bone \"skin\" {VolumeView \"skin.ply\"}}");
    const ModelPtr model = load().model;
    const std::vector<glm::vec3> points = posedPositions(*model, model->clips.at(0), 1);
    EXPECT_TRUE(
        isAt(inGameUnits(points.at(0)), glm::mix(glm::vec3(8, 0, 0), glm::vec3(10, 1, 20), 0.25F)));
    EXPECT_TRUE(isAt(inGameUnits(points.at(1)), {0, 9, 0}));
    EXPECT_TRUE(isAt(inGameUnits(points.at(2)), {10, 0, 20}));
}

struct GemSampleClips : testing::Test {
    void SetUp() override {
        if (entities.isEmpty()) {
            GTEST_SKIP() << noSamples;
        }
    }

    /// Returns a model of one bone with one of the lone sample clips.
    [[nodiscard]] LoadedModel modelWith(const QString& clip, const QByteArray& bones) const {
        folder.write("c.anm", readFile(sampleGem("clips/" + clip)).value());
        return formats()
            .loadModel(folder.write("m.mdl", modelText("{animation {sequence \"c\"}}" + bones)))
            .value();
    }

    Scratch folder;
    QString entities = sampleGem("resource/entity");
};

TEST_F(GemSampleClips, TheSoldierStandsAsTheSpecificationSaysWithHisRifle) {
    struct Vector {
        const char* clip;
        float frame;
        glm::vec3 head, foot, muzzle, vertex;
    };
    for (const char* path : {"inventory/-weapon/karabinek_wz_29/karabinek_wz_29.def",
                             "humanskin/cw/cw_fr_pilot/cw_fr_pilot.def"}) {
        ASSERT_EQ(
            sandtable(folder, "import " + entities + '/' + path + " --into p.sandtable --unit")
                .exitCode,
            0);
    }
    folder.edit(
        "p.sandtable", "</sandtable>",
        "<team name='T'/><placement name='P' team='T' unit='cw_fr_pilot' count='1'/></sandtable>");
    const BattlePtr battle = battleOf(openProject(folder.path("p.sandtable")).value().project);
    const Appearance& appearance = battle->batches.at(0).appearance;
    const Model& model = *appearance.outfitted->model;
    for (const UnitAction action : {UnitAction::Idle, UnitAction::Walk, UnitAction::Run,
                                    UnitAction::Attack, UnitAction::Dead}) {
        EXPECT_TRUE(appearance.has(action));
    }
    EXPECT_EQ(appearance.muzzleNode, model.findNode("weapon/foresight3"));
    const ModelPtr bare =
        formats().loadModel(entities + "/humanskin/cw/cw_fr_pilot/cw_rus_combez.mdl").value().model;
    const std::vector<std::uint32_t>& vertices = bare->meshes.at(0).sourceVertices;
    for (const Vector& each : std::initializer_list<Vector>{{"",
                                                             0,
                                                             {-0.023, 0, 30.709},
                                                             {-1.637, 2.466, 1.504},
                                                             {4.621, -5.366, 0.906},
                                                             {-0.669, 3.857, 30.247}},
                                                            {"walk_gun",
                                                             15,
                                                             {2.307, -0.114, 29.929},
                                                             {-6.093, 2.466, 4.260},
                                                             {10.997, 9.853, 22.359},
                                                             {1.783, 3.774, 29.495}},
                                                            {"run_gun",
                                                             10,
                                                             {5.109, 0.811, 28.101},
                                                             {9.047, 1.702, 1.318},
                                                             {2.815, 13.383, 24.525},
                                                             {3.153, 4.210, 28.198}},
                                                            {"stand_fire_rifle",
                                                             0,
                                                             {-1.223, -0.039, 30.5},
                                                             {2.657, 3.642, 1.439},
                                                             {18.777, -2.855, 29.755},
                                                             {1.478, 2.178, 30.654}},
                                                            {"squat_fire_rifle",
                                                             0,
                                                             {-0.733, -3.172, 19.073},
                                                             {3.826, 1.261, 1.794},
                                                             {21.026, -5.459, 18.643},
                                                             {2.769, -1.751, 18.310}},
                                                            {"lie_fire_gun",
                                                             0,
                                                             {6.007, -1.505, 8.768},
                                                             {-20.445, 3.806, 3.137},
                                                             {26.586, -4.049, 8.310},
                                                             {7.345, 2.082, 7.747}},
                                                            {"stand_die_back_1",
                                                             60,
                                                             {-41.760, -0.007, 3.952},
                                                             {-13.842, 6.583, 1.394},
                                                             {-25.324, -25.549, 1.569},
                                                             {-41.332, 3.8, 3.269}}}) {
        SCOPED_TRACE(each.clip);
        EXPECT_TRUE(isAt(bonePoint(model, each.clip, each.frame, "head"), each.head));
        EXPECT_TRUE(isAt(bonePoint(model, each.clip, each.frame, "foot3l"), each.foot));
        EXPECT_TRUE(
            isAt(bonePoint(model, each.clip, each.frame, "weapon/foresight3"), each.muzzle));
        const Clip clip = *each.clip ? bare->clips[*bare->findClip(each.clip)] : Clip();
        EXPECT_TRUE(isAt(inGameUnits(posedPositions(*bare, clip, each.frame / clip.fps)
                                         .at(std::ranges::find(vertices, 0U) - vertices.begin())),
                         each.vertex));
    }
}

TEST_F(GemSampleClips, TheTankMovesAsTheSpecificationSays) {
    const ModelPtr tank =
        formats().loadModel(entities + "/-vehicle/tank_light/7tp/7tp.mdl").value().model;
    EXPECT_NEAR(tank->clips.at(*tank->findClip("open")).seconds, 0.667, 0.001);
    EXPECT_TRUE(isAt(bonePoint(*tank, "open", 0, "door", {-10, 0, 0}), {-7.875, -2.980, 39.685}));
    EXPECT_TRUE(isAt(bonePoint(*tank, "open", 5, "door", {-10, 0, 0}), {-2.875, -2.980, 48.345}));
    EXPECT_TRUE(isAt(bonePoint(*tank, "open", 10, "door", {-10, 0, 0}), {7.125, -2.980, 48.345}));
    EXPECT_TRUE(isAt(bonePoint(*tank, "", 0, "foresight1"), {36.374, 1.781, 35.520}));
    EXPECT_TRUE(isAt(bonePoint(*tank, "fire", 4, "foresight1"), {32.509, 1.781, 35.520}));
    EXPECT_TRUE(isAt(bonePoint(*tank, "fire", 1.5, "foresight1"), {35.105, 1.781, 35.520}));
}

TEST_F(GemSampleClips, KeysOfVerticesMoveTheBelt) {
    folder.write("belt.ply", readFile(sampleGem("clips/cartridge_belt.ply")).value());
    const ModelPtr model =
        modelWith("cartridge_belt.anm", R"({bone "cartridge_belt" {VolumeView "belt.ply"}})").model;
    const Mesh& mesh = *std::ranges::find_if(model->meshes, [](const Mesh& each) {
        return std::ranges::count(each.sourceVertices, 68U) > 0;
    });
    const auto vertex = std::ranges::find(mesh.sourceVertices, 68U) - mesh.sourceVertices.begin();
    const auto on = [&](float frame) {
        return mesh.positions.at(vertex) +
               morphAt(mesh, model->clips.at(0), frame / 50).positions.at(vertex);
    };
    EXPECT_TRUE(isAt(on(0), {-0.794, 2.834, 0.134}));
    EXPECT_TRUE(isAt(on(8), {-0.794, 4.936, 0.134}));
}

TEST_F(GemSampleClips, EveryLoneClipIsReadAndCopiedByteForByte) {
    for (const QString& name : QDir(sampleGem("clips")).entryList({"*.anm"})) {
        EXPECT_EQ(modelWith(name, "").model->clips.size(), 1U) << name.toStdString();
        ASSERT_EQ(sandtable(folder, "export m.mdl --format gem -o " + name + ".out").exitCode, 0);
        EXPECT_EQ(folder.read(name + ".out/m/c.anm"), folder.read("c.anm"));
    }
    const ModelPtr hatch = modelWith("open1.anm", R"({bone "optica_sh"})").model;
    EXPECT_TRUE(shownNodes(*hatch, hatch->clips.at(0), 10.5F / 50).back());
    EXPECT_FALSE(shownNodes(*hatch, hatch->clips.at(0), 11.5F / 50).back());
}

} // namespace
} // namespace sandtable
