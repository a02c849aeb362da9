#include "model/animation/thumbnail.h"
#include "model/prepare/asset_cache.h"
#include "model/presentation/tracers.h"
#include "model/presentation/unit_pose.h"
#include "model/simulation/first_frame.h"
#include "model/units/unit_guess.h"
#include "tests/support/models.h"
#include "tests/support/pixels.h"

#include <gmock/gmock.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace sandtable {
namespace {

using testing::HasSubstr;

glm::vec3 firstVertexAt(const AssemblyPtr& assembly, const QString& clip, float seconds) {
    const Model& model = *assembly->model;
    return posedPositions(model, model.clips[model.findClip(clip).value()], seconds).front();
}

/// Our soldier, with his whole file turned by this quaternion.
QString turnedSoldier(const Scratch& folder, const QByteArray& rotation) {
    const QByteArray glb = readFile(ownSoldier).value();
    const auto length = qFromLittleEndian<qsizetype>((glb.mid(12, 4) + QByteArray(4, '\0')).data());
    QJsonObject json = QJsonDocument::fromJson(glb.mid(20, length)).object();
    QJsonArray nodes = json["nodes"].toArray();
    nodes << QJsonObject{{"rotation", QJsonDocument::fromJson(rotation).array()},
                         {"children", json.value("scenes")[0]["nodes"]}};
    json["nodes"] = nodes;
    json["scenes"] = QJsonArray{QJsonObject{{"nodes", QJsonArray{nodes.size() - 1}}}};
    json["buffers"] =
        QJsonArray{QJsonObject{{"uri", "s.bin"}, {"byteLength", glb.size() - 28 - length}}};
    folder.write("s.bin", glb.mid(28 + length));
    return folder.write("s.gltf", QJsonDocument(json).toJson());
}

TEST(Assembly, StandsUpACharacterThatLiesOrLooksAnyWay) {
    const Scratch folder;
    const std::vector<glm::vec3> expected =
        posedPositions(*formats().loadModel(ownSoldier).value().model, {}, 0);
    for (const auto& [rotation, orientation] : std::vector<std::pair<const char*, Orientation>>{
             {"[0, 1, 0, 0]", {Axis::PlusY, Axis::MinusZ}},
             {"[0, 0.70710678, 0, 0.70710678]", {Axis::PlusY, Axis::PlusX}},
             {"[0.70710678, 0, 0, 0.70710678]", {Axis::PlusZ, Axis::MinusY}},
             {"[0, 0, 0.70710678, 0.70710678]", {Axis::MinusX, Axis::PlusZ}}}) {
        const AssemblyPtr assembly = assembled(turnedSoldier(folder, rotation));
        EXPECT_EQ(assembly->orientation, orientation) << rotation;
        EXPECT_LT(glm::distance(posedPositions(*assembly->model, {}, 0).at(7), expected[7]), 1e-4)
            << rotation;
    }
}

TEST(Assembly, TheGuessesCanBeCorrected) {
    const Scratch folder;
    const QString file = folder.write("t.obj", "v 0 0 5\nv 1 0 5\nv 0 0 7\nf 1 2 3\n");
    EXPECT_THAT(posedPositions(*assembled(file, "up='+z' facing='+x'")->model, {}, 0),
                testing::ElementsAre(glm::vec3(0, 0, 0), glm::vec3(0, 0, 1), glm::vec3(0, 2, 0)));
    EXPECT_EQ(restBounds(*assembled(file, "up='+z' grounded='false'")->model).low.y, 5);
    EXPECT_THAT(problemsOf(assembled(file, "up='+z' facing='-z'")),
                HasSubstr("axis that it stands on"));
}

TEST(Assembly, RootMotionIsRemovedFromAWalkButNotFromAFall) {
    const Scratch folder;
    const QString walk = folder.write("walk.gltf", movingTriangle({0, 0, 3}));
    EXPECT_EQ(firstVertexAt(assembled(walk), "take", 0.5F), glm::vec3(0));
    EXPECT_EQ(firstVertexAt(assembled(walk, "inPlace='false'"), "take", 0.5F),
              glm::vec3(0, 0, 1.5));
    const QString fall = folder.write("fall.gltf", movingTriangle({0, -0.8, 1}));
    EXPECT_EQ(firstVertexAt(assembled(fall, "facing='+z'"), "take", 1).z, 1);
}

TEST(Assembly, TakesClipsFromFilesWithTheSameSkeleton) {
    const Scratch folder;
    const AssemblyPtr assembly =
        assembled(folder.write("m.gltf", movingTriangle({0, 1, 0})), {},
                  "<clipFile name='leap' file='" +
                      folder.write("a.gltf", movingTriangle({0, 4, 0}, "rig:body")).toUtf8() +
                      "'/>"
                      "<clipFile name='alien' file='" +
                      folder.write("b.gltf", movingTriangle({0, 4, 0}, "tail")).toUtf8() + "'/>");
    EXPECT_EQ(firstVertexAt(assembly, "leap", 0.5F).y, 2);
    EXPECT_EQ(assembly->model->clips.size(), 2U);
    EXPECT_THAT(problemsOf(assembly), HasSubstr("the model lacks, such as \"tail\""));
}

TEST(Assembly, CutsClipsFromALongTake) {
    const Scratch folder;
    const AssemblyPtr assembly =
        assembled(folder.write("m.gltf", movingTriangle({0, 30, 0})), {},
                  "<cut name='part' take='take' first='6' last='18' samples='4'/>"
                  "<cut name='late' first='20' last='31'/>");
    const Clip& part = assembly->model->clips.at(1);
    EXPECT_FLOAT_EQ(part.seconds, 0.4F);
    EXPECT_EQ(part.motions.at(0).translation.times.size(), 4U);
    EXPECT_NEAR(firstVertexAt(assembly, "part", 0).y, 6, 1e-4);
    EXPECT_NEAR(firstVertexAt(assembly, "part", 0.4F).y, 18, 1e-4);
    EXPECT_THAT(problemsOf(assembly), HasSubstr("use frames from 0 to 30"));
}

TEST(Assembly, HidingAPartLeavesTheScaleAlone) {
    const Scratch folder;
    const QString file = folder.write(
        "t.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 3 0\no body\nf 1 2 3\no hat\nf 2 3 4\n");
    const AssemblyPtr assembly = assembled(file, {}, "<hide name='hat'/><hide name='cape'/>");
    EXPECT_EQ(assembly->model->triangleCount(), 1U);
    EXPECT_EQ(assembly->height, 3);
    EXPECT_THAT(problemsOf(assembly), HasSubstr("no node named \"cape\""));
}

TEST(Assembly, AProxyHasTheModelsSizeAndClipsOrIsNotUsed) {
    const Scratch folder;
    const QByteArray alien = folder.write("a.gltf", movingTriangle({}, "tail")).toUtf8();
    EXPECT_THAT(problemsOf(assembled(ownSoldier, "proxy='" + alien + "'")),
                HasSubstr("the proxy is not used"));

    const BattlePtr battle = battleOf(
        "<model name='m' file=':/examples/soldier.glb' proxy=':/examples/swordsman.glb'/>" +
        soldier("Red", 0, 0, "model='m'"));
    const Appearance& appearance = battle->batches.at(0).appearance;
    ASSERT_TRUE(appearance.proxy);
    EXPECT_TRUE(appearance.bakedSkin->model->findNode("rifle") &&
                appearance.proxy->model->findNode("sword"));
    EXPECT_NEAR(appearance.proxy->bounds.size().y, appearance.bakedSkin->bounds.size().y, 1e-5);
    EXPECT_EQ(appearance.proxy->clips.size(), appearance.bakedSkin->clips.size());
}

TEST(AssetCache, ReadsAgainOnlyWhatHasChangedOnDisk) {
    const Scratch folder;
    const QString file = folder.write(
        "t.obj", "mtllib t.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n");
    folder.write("t.mtl", "newmtl a\nmap_Kd skin.png\n");
    ModelRecord record;
    record.file.set({file});
    AssetCache assets(formats());
    FileVersions files;
    const AssemblyPtr first = assets.assembly(record, files);
    record.height.set(3);
    EXPECT_EQ(assets.assembly(record, files), first);
    EXPECT_THAT(problemsOf(first), HasSubstr("skin.png"));
    EXPECT_TRUE(files.areCurrent());

    QImage(1, 1, QImage::Format_RGB32).save(folder.path("skin.png"));
    EXPECT_FALSE(files.areCurrent());
    EXPECT_EQ(problemsOf(assets.assembly(record, files)), "");
}

TEST(UnitGuess, TellsASwordsmanFromARifleman) {
    const UnitTemplate rifleman = unitForModel({}, *assembled(ownSoldier));
    EXPECT_TRUE(*rifleman.tracer && !rifleman.range.isSet());
    EXPECT_EQ(*rifleman.muzzle, "muzzle");
    const UnitTemplate swordsman = unitForModel({}, *assembled(":/examples/swordsman.glb"));
    EXPECT_TRUE(!*swordsman.tracer && *swordsman.range < 2.5);
}

TEST(Appearance, TheListedMaterialsTakeTheTeamsColourAndAreInherited) {
    const BattlePtr battle =
        battleOf("<model name='m' file=':/examples/soldier.glb'/><unit name='Plain' model='m'/>"
                 "<unit name='Base' model='m'><teamMaterial name='skin' strength='0.5'/></unit>"
                 "<unit name='Derived' base='Base'/>" +
                 soldier("Red", 0, 0, "unit='Plain'") + soldier("Red", 0, 0, "unit='Derived'"));
    const auto dyed = [&](int batch) {
        const BakedSkin& bakedSkin = *battle->batches[batch].appearance.bakedSkin;
        QString text;
        for (std::size_t material = 0; material < bakedSkin.dyes.size(); ++material) {
            text += bakedSkin.dyes[material] > 0 ? bakedSkin.model->materials[material].name +
                                                       QString::number(bakedSkin.dyes[material])
                                                 : "";
        }
        return text;
    };
    EXPECT_EQ(dyed(0), "team1");
    EXPECT_EQ(dyed(1), "skin0.5");

    const QImage picture = thumbnailOf(*battle->batches[0].appearance.bakedSkin, {}, Qt::blue, 64);
    EXPECT_GT(countPixels(picture, isBlue), 100);
    EXPECT_EQ(picture.pixelColor(0, 0).alpha(), 0);
}

TEST(Appearance, ATracerLeavesTheMuzzle) {
    const BattlePtr battle = battleOf("<model name='m' file=':/examples/soldier.glb'/>" +
                                      soldier("Red", 0, 0, "model='m' muzzle='muzzle'"));
    const Shot shot{.position = {0, 1.4, 2}, .direction = {0, 0, 1}, .flown = 2, .shooter = 0};
    const glm::vec3 muzzle = battle->batches[0].appearance.muzzle.value();
    EXPECT_GT(muzzle.z, 0.7);
    EXPECT_LT(glm::distance(tracerOf(*battle, firstFrame(*battle), shot).value().tail, muzzle),
              1e-5);
}

TEST(Assembly, AnImplausibleSizeGetsAQuestionWithALikelierOne) {
    const Scratch folder;
    const auto problemsAt = [&](const QByteArray& height, const QByteArray& attributes = {}) {
        const QString path = folder.write(height + ".obj", "v 0 0 0\nv 0.01 0 0\nv 0 " + height +
                                                               " 0.01\nf 1 2 3\n");
        return battleOf("<model name='tree' file='" + path.toUtf8() + "' " + attributes + "/>")
            ->problems;
    };
    EXPECT_EQ(problemsAt("410").at(0).fix.value().value, "4.1");
    EXPECT_EQ(problemsAt("12000").at(0).fix.value().value, "12");
    EXPECT_EQ(problemsAt("0.018").at(0).fix.value().value, "1.8");
    EXPECT_TRUE(problemsAt("35").empty());
    EXPECT_TRUE(problemsAt("410", "height='410'").empty());
}

} // namespace
} // namespace sandtable
