#include "model/animation/pose.h"
#include "model/formats/import.h"
#include "model/units/clip_guess.h"
#include "tests/support/fixtures.h"
#include "tests/support/models.h"

#include <gtest/gtest.h>

#include <QDirIterator>

namespace sandtable {
namespace {

class Samples : public testing::Test {
protected:
    void SetUp() override {
        if (sampleModel({}).isEmpty()) {
            GTEST_SKIP() << noSamples;
        }
    }
};

TEST_F(Samples, PosedVerticesAgreeWithBlenders) {
    std::map<QString, std::pair<std::vector<glm::vec3>, float>> posed;
    const QString text = readFile(sourcePath("tests/data/blender-poses.txt")).value();
    for (const QString& line : text.trimmed().split('\n')) {
        const QStringList words = line.split(' ');
        if (!posed.contains(words[0])) {
            const ModelPtr model = formats().loadModel(sampleModel(words[0])).value().model;
            posed[words[0]] = {posedPositions(*model,
                                              model->clips[model->findClip(words[1]).value()],
                                              words[2].toFloat()),
                               restBounds(*model).size().y};
        }
        const auto& [points, height] = posed[words[0]];
        const glm::vec3 blenders(words[3].toFloat(), words[4].toFloat(), words[5].toFloat());
        EXPECT_LT(distanceToNearest(blenders, points) / height, 0.001) << line.toStdString();
    }
    EXPECT_EQ(posed.size(), 5U);
}

/// Each was looked at running, in a picture.
TEST_F(Samples, CharactersStandUprightAndFaceForward) {
    for (const auto& [file, facing] :
         std::vector<std::pair<const char*, Axis>>{{"kenney/character-soldier.glb", Axis::PlusZ},
                                                   {"kaykit/Knight.glb", Axis::PlusZ},
                                                   {"kaykit/Rogue_Hooded.glb", Axis::PlusZ},
                                                   {"quaternius/Horse.fbx", Axis::PlusZ},
                                                   {"quaternius/Skeleton.fbx", Axis::PlusZ},
                                                   {"quaternius/KnightCharacter.fbx", Axis::PlusZ},
                                                   {"khronos/Fox/Fox.gltf", Axis::PlusZ},
                                                   {"khronos/CesiumMan.glb", Axis::PlusX},
                                                   {"khronos/RiggedFigure.glb", Axis::PlusZ}}) {
        EXPECT_EQ(assembled(sampleModel(file))->orientation, (Orientation{Axis::PlusY, facing}))
            << file;
    }
}

TEST_F(Samples, TheKnightKeepsOneSwordAndOneShieldAndStrikesWithThem) {
    const Imported imported = importPath(sampleModel("kaykit/Knight.glb"), formats()).value();
    EXPECT_EQ(imported.records.at(0)->all<HiddenPart>().size(), 5U);
    const ModelPtr model = assembled(sampleModel("kaykit/Knight.glb"))->model;
    QStringList names;
    for (const StateClip& clip : guessClips(*model)) {
        names << clip.name;
    }
    EXPECT_EQ(names.join(' '), "Idle Running_A Running_B 1H_Melee_Attack_Chop Death_A Death_B");
}

TEST_F(Samples, TheKnightsActionsAreGuessed) {
    QStringList actions;
    for (const StateClip& clip :
         guessClipsAndActions(*assembled(sampleModel("kaykit/Knight.glb"))->model)) {
        actions += clip.action.isSet() ? QStringList(describe(*clip.action).key + '=' + clip.name)
                                       : QStringList();
    }
    EXPECT_EQ(actions.join(' '),
              "walk=Walking_A walk=Walking_B walk=Walking_C ready=Blocking block=Block_Hit "
              "hit=Hit_A hit=Hit_B getUp=Lie_StandUp cheer=Cheer shoot=1H_Ranged_Shoot");
}

TEST_F(Samples, TheRogueKeepsACrossbowAndShootsWithIt) {
    const Imported imported = importPath(sampleModel("kaykit/Rogue_Hooded.glb"), formats()).value();
    EXPECT_FALSE(imported.records.at(0)->child(HiddenPart::recordType(), "1H_Crossbow"));
    EXPECT_EQ(clipsByLikelihood(*assembled(sampleModel("kaykit/Rogue_Hooded.glb"))->model,
                                UnitAction::Attack)
                  .front(),
              "1H_Ranged_Shoot");
}

TEST_F(Samples, AClipOfAFewBonesLeavesAKnightOnTheGroundAndSaysSo) {
    for (const char* file : {"kaykit/Knight.glb", "quaternius/KnightCharacter.fbx"}) {
        for (const char* clips : {"run.fbx", "run.bvh"}) {
            const AssemblyPtr assembly =
                assembled(sampleModel(file), {},
                          "<clipFile name='new' file='" + modelCase(clips).toUtf8() + "'/>");
            const Bounds rest = restBounds(*assembly->model);
            const Bounds posed =
                boundsOf(posedPositions(*assembly->model, assembly->model->clips.back(), 0));
            EXPECT_PRED4(isBox, posed, glm::vec3(NAN, rest.low.y, NAN),
                         glm::vec3(NAN, rest.high.y, NAN), 0.02F * rest.size().y)
                << file << ' ' << clips;
            EXPECT_NE(problemsOf(assembly).find("of the model's bones"), std::string::npos);
        }
    }
}

TEST_F(Samples, OfTheAnimatedModelsOnlyTheTankIsAskedItsHeight) {
    for (const QString file : {"quaternius/Tank.fbx", "quaternius/Skeleton.fbx",
                               "kaykit/Knight.glb", "kenney/character-soldier.glb"}) {
        EXPECT_EQ(importPath(sampleModel(file), formats())->sizeQuestions.size(),
                  file.contains("Tank") ? 1 : 0)
            << file.toStdString();
    }
}

TEST_F(Samples, SceneryHasTheHeightThatItsFileDeclares) {
    for (const auto& [file, height] :
         std::map<QString, double>{{"Tree1.fbx", 4.1}, {"House1.fbx", 3.18}}) {
        const AssemblyPtr assembly = assembled(sampleModel("quaternius/" + file));
        EXPECT_NEAR(assembly->height * assembly->scaleFor(ModelRecord()), height, 0.01);
    }
}

/// The first release added the turret rig, saved the project, and exported nodes at these places.
TEST_F(Samples, ATankThatTheFirstReleaseRiggedAndKeyedAimsAsItDid) {
    const Scratch folder;
    folder.copyData("release-0.1/tank");
    folder.write("Tank.fbx", readFile(sampleModel("quaternius/Tank.fbx")).value());
    const BattlePtr battle = battleOf(openProject(folder.path("tank.sandtable")).value().project);
    EXPECT_TRUE(battle->problems.empty());
    const Assembly& assembly = *battle->models.begin()->second;
    const Model& model = *assembly.model;
    const float scale = assembly.scaleFor(*battle->project->all<ModelRecord>().at(0));
    for (const auto& [node, seconds, position] :
         std::vector<std::tuple<const char*, float, glm::vec3>>{
             {"Tank_Turret", 0, {-0.0104, 0.8929, -0.3733}},
             {"Tank_Gun", 0, {-0.0168, 0.9366, 0.1308}},
             {"group fire", 0, {-0.0168, 0.9366, 2.3599}},
             {"Tank_Gun", 1, {0.3189, 0.9366, -0.1757}},
             {"group fire", 1, {2.3534, 0.9366, 0.9989}}}) {
        const glm::mat4 matrix = posedMatrices(model, model.clips[model.findClip("aim").value()],
                                               seconds)[model.findNode(node).value()];
        EXPECT_LT(glm::distance(glm::vec3(matrix[3]) * scale, position), 0.0002) << node;
    }
}

/// The `v` lines of an OBJ file.
std::vector<glm::vec3> verticesIn(const QString& path) {
    std::vector<glm::vec3> points;
    for (const QByteArray& line : readFile(path).value().split('\n')) {
        if (const QByteArrayList words = line.simplified().split(' '); words[0] == "v") {
            points.emplace_back(words[1].toFloat(), words[2].toFloat(), words[3].toFloat());
        }
    }
    return points;
}

TEST_F(Samples, CachesOfEveryKindPutEachVertexWhereMayasOwnExportHasIt) {
    const QString folder = sampleModel("maya-cache/");
    // The last has no samples on those frames, and is interpolated along a sine.
    for (const auto& [cache, tolerance] :
         std::vector<std::pair<QString, float>>{{"sine_mcsd_oversample", 1e-5},
                                                {"sine_mxsf_regular", 1e-5},
                                                {"sine_mxmd_oversample", 0.004}}) {
        const AssemblyPtr assembly =
            assembled(folder + "maya_cache_sine_12.obj",
                      "grounded='false' inPlace='false' up='+y' facing='+z'",
                      "<clipFile name='c' file='" + (folder + cache).toUtf8() + "/cache.xml'/>");
        EXPECT_TRUE(assembly->problems.empty());
        const Model& model = *assembly->model;
        const Clip& clip = model.clips.at(0);
        for (const int frame : {12, 18}) {
            const std::vector<glm::vec3> expected =
                verticesIn(folder + QString("maya_cache_sine_%1.obj").arg(frame));
            const std::vector<glm::vec3> posed =
                posedPositions(model, clip, static_cast<float>(frame - clip.firstFrame) / clip.fps);
            std::size_t index = 0;
            for (const auto [mesh, vertex] : allVertices(model)) {
                ASSERT_LT(
                    glm::distance(posed[index++], expected.at(model.meshes[mesh].sourceOf(vertex))),
                    tolerance)
                    << cache.toStdString() << " frame " << frame;
            }
        }
    }
    const LoadedModel sparse =
        formats().loadModel(folder + "sine_mcmf_undersample/cache.xml").value();
    EXPECT_EQ(sparse.model->clips.at(0).caches.at(1).points->times.size(), 15U);
    EXPECT_TRUE(sparse.warnings.empty());
}

TEST_F(Samples, AnFbxMeshKeepsItsVertexOrderForItsOwnCaches) {
    const QString folder = sampleModel("maya-cache/");
    const AssemblyPtr assembly = assembled(
        folder + "maya_cache_sine_7500_binary.fbx", "grounded='false' up='+y' facing='+z'",
        "<clipFile name='c' file='" + folder.toUtf8() +
            "maya_cache_sine_7500_binary_fpc/pCubeShape1.xml'/>");
    const Model& model = *assembly->model;
    const std::vector<glm::vec3> expected = verticesIn(folder + "maya_cache_sine_18.obj");
    const std::vector<glm::vec3> posed =
        posedPositions(model, model.clips[model.findClip("c").value()], 17.0F / 24);
    for (std::size_t vertex = 0; vertex < model.meshes[0].positions.size(); ++vertex) {
        ASSERT_LT(glm::distance(posed[vertex], expected[model.meshes[0].sourceOf(vertex)]), 1e-5);
    }
}

TEST(AssimpsOwnModels, LoadOrAreRefusedWithACause) {
    QStringList refused;
    int morphed = 0;
    for (const char* folder : {"glTF2", "FBX", "OBJ", "Collada"}) {
        QDirIterator files(QString("/usr/share/assimp/models/") + folder,
                           {"*.gltf", "*.glb", "*.fbx", "*.obj", "*.dae"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const AssemblyPtr assembly = assembled(files.next());
            if (!assembly->model) {
                EXPECT_EQ(assembly->problems.at(0).otherFile, files.fileInfo().absoluteFilePath());
                refused << files.filePath();
                continue;
            }
            const Model& model = *assembly->model;
            const BakedSkin bakedSkin(assembly->model,
                                      model.clips.empty() ? std::set<int>() : std::set{0},
                                      Dyes(model.materials.size()));
            morphed += bakedSkin.morphedVertices > 0 ? 1 : 0;
        }
    }
    if (!QFileInfo::exists("/usr/share/assimp/models")) {
        GTEST_SKIP() << "Debian's assimp-testmodels is not installed";
    }
    // These are broken on purpose, have no triangles, or are beyond Assimp's own reader.
    const QRegularExpression expected(
        "OutOfRange|MissingBin|Infinites|PrimitiveMode_(0[0-37-9]|10)|NoRootNode|Recursive|"
        "wrongTypes|Schema|issue_3269|"
        "cameras|lights|point|testline|transparentTest");
    refused.removeIf([&](const QString& path) { return path.contains(expected); });
    EXPECT_EQ(refused.join(' '), "");
    EXPECT_GT(morphed, 0);
}

} // namespace
} // namespace sandtable
