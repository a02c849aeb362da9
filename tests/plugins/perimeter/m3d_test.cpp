#include "model/animation/pose.h"
#include "model/animation/posed_model.h"
#include "model/animation/rig.h"
#include "model/core/color.h"
#include "model/document/edits.h"
#include "model/formats/export.h"
#include "tests/support/models.h"
#include "tests/support/perimeter.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;

const Format& m3dFormat() {
    return *std::ranges::find(formats().formats(), QString("m3d"), &Format::name);
}

MATCHER_P(IsNear, expected, "") {
    return glm::distance(glm::vec3(arg), expected) < 1e-4F;
}

class M3d : public testing::Test {
protected:
    [[nodiscard]] ModelPtr load(const QString& name) const {
        return formats().loadModel(folder.path(name)).value().model;
    }

    void writeImage(const QString& name, const std::vector<QRgb>& row) const {
        QImage image(static_cast<int>(row.size()), 1, QImage::Format_RGB32);
        std::ranges::copy(row, reinterpret_cast<QRgb*>(image.bits()));
        image.save(folder.write(name, {}));
    }

    [[nodiscard]] Project projectFor(const QString& file, const QByteArray& children = {}) const {
        return projectOf("<model name='m' file='" + file.toUtf8() + "'>" + children + "</model>");
    }

    /// Empty, or why nothing was written.
    [[nodiscard]] std::string exportTo(const Project& project,
                                       const QString& name = "out/m.m3d") const {
        const RecordPtr options = m3dFormat().options->create();
        const Result<Diagnostics> done = runExport(m3dFormat(), {.battle = battleOf(project),
                                                                 .frames = {},
                                                                 .target = folder.path(name),
                                                                 .options = options.get(),
                                                                 .models = &formats()});
        return done ? "" : done.error().message.toStdString();
    }

    /// The farthest that a vertex of either lies from all of the other's, over that many samples of
    /// a clip.
    static float gapBetween(const Model& a, const Clip& clipOfA, const Model& b,
                            const Clip& clipOfB, int samples) {
        float gap = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const float share = static_cast<float>(sample) / static_cast<float>(samples - 1);
            const std::vector<glm::vec3> one = posedPositions(a, clipOfA, clipOfA.seconds * share);
            const std::vector<glm::vec3> other =
                posedPositions(b, clipOfB, clipOfB.seconds * share);
            for (const auto& [from, to] : {std::pair(&one, &other), {&other, &one}}) {
                for (const glm::vec3 point : *from) {
                    gap = std::max(gap, distanceToNearest(point, *to));
                }
            }
        }
        return gap;
    }

    Scratch folder;
    const QString rich = folder.write("rich.m3d", richM3d());
};

TEST_F(M3d, NodesArePosedAsTheGameBakesThem) {
    const ModelPtr model = load("rich.m3d");
    const Clip& work = model->clips.at(model->findClip("work").value());
    const int arm = model->findNode("arm").value();
    const auto tipAt = [&](float phase) {
        return posedMatrices(*model, work, phase * work.seconds)[arm] * glm::vec4(1, 0, 0, 1);
    };
    EXPECT_FLOAT_EQ(work.seconds, 1.0F / 3);
    EXPECT_THAT(tipAt(0.5), IsNear(glm::vec3(3, 0, 0))); // The root group's own place is ignored.
    EXPECT_THAT(tipAt(1), IsNear(glm::vec3(2, 0, -1)));  // The file's +Y is our −Z.
    EXPECT_THAT(tipAt(0.75), IsNear(glm::vec3(2.5, 0, -0.5))); // Matrices blend by element.
    EXPECT_EQ(model->meshes.size(), 2U);
    EXPECT_EQ(model->outlines.size(), 1U);
    EXPECT_THAT(model->meshes[0].normals[0], IsNear(glm::vec3(0, -1, 0)));
}

TEST_F(M3d, MaterialsVisibilityAndGlowsAnimate) {
    const ModelPtr model = load("rich.m3d");
    const auto at = [&](float phase) {
        return poseModel(model, {&model->clips[1], phase * model->clips[1].seconds});
    };
    EXPECT_TRUE(at(0.49).meshes[1].isShown);
    EXPECT_FALSE(at(0.51).meshes[1].isShown);
    EXPECT_THAT(displayedColor(at(0.25).meshes[1].color), IsNear(glm::vec3(0.75, 0, 0.25)));
    EXPECT_NEAR(at(1).meshes[1].alpha, 0.5, 1e-5); // It goes on past its last key.
    EXPECT_THAT(at(1).meshes[1].uv * glm::vec3(0, 0, 1), IsNear(glm::vec3(0.5, -0.25, 1)));
    EXPECT_THAT(at(0.5).glows.at(0), IsNear(glm::vec3(0.5, 1, 0.5)));
    EXPECT_TRUE(model->materials[0].takesTeamColor() && model->materials[0].isLit);
    EXPECT_TRUE(model->materials[1].isTranslucent() && !model->materials[1].isLit);
}

TEST_F(M3d, TexturesComeFromTheRacesFolderAndANormalMapBeforeHeights) {
    const QString main = "game/resource/MODELS/main/";
    const QString path = folder.write(main + "rich.m3d", richM3d());
    const auto pixelOf = [](const ModelPtr& model, std::optional<int> Material::*map) {
        return model->imageOn(model->meshes[0], map)->pixel(0, 0);
    };
    writeImage(main + "textures/Hull.png", {qRgb(1, 0, 0)});
    writeImage(main + "textures/hull_bump.png", {qRgb(0, 0, 0), qRgb(50, 50, 50)});
    EXPECT_EQ(pixelOf(load(main + "rich.m3d"), &Material::texture), qRgb(1, 0, 0));
    EXPECT_EQ(pixelOf(load(main + "rich.m3d"), &Material::normalMap),
              qRgb(37, 128, 218)); // A slope of 50 × 0.01 × 2.

    writeImage(main + "Exodus/hull.png", {qRgb(2, 0, 0)});
    writeImage(main + "Empire/hull.png", {qRgb(3, 0, 0)});
    writeImage(main + "textures/hull_normal.png", {qRgb(10, 55, 200)});
    EXPECT_EQ(pixelOf(load(main + "rich.m3d"), &Material::texture), qRgb(2, 0, 0));
    EXPECT_EQ(pixelOf(load(main + "rich.m3d"), &Material::normalMap), qRgb(10, 200, 200));
    EXPECT_EQ(
        pixelOf(assembled(path, "textures='" + folder.path(main + "Empire").toUtf8() + "'")->model,
                &Material::texture),
        qRgb(3, 0, 0));
}

TEST_F(M3d, AFileThatIsCutShortOrDamagedGivesItsOffset) {
    const QByteArray whole = richM3d();
    for (qsizetype size = 1; size < whole.size(); size += 7) {
        const Result<LoadedModel> loaded =
            formats().loadModel(folder.write("cut.m3d", whole.left(size)));
        ASSERT_FALSE(loaded) << size;
        EXPECT_THAT(loaded.error().message.toStdString(), HasSubstr("byte offset"));
    }
    for (qsizetype at = 0; at < whole.size(); at += 3) {
        const Result<LoadedModel> loaded =
            formats().loadModel(folder.write("odd.m3d", QByteArray(whole).replace(at, 1, "\x7F")));
        EXPECT_TRUE(
            loaded ? !poseModel(loaded->model, {&loaded->model->clips.back(), 0.1F}).nodes.empty()
                   : loaded.error().message.contains("byte offset"))
            << at;
    }
}

TEST_F(M3d, AnUntouchedModelComesBackByteForByteAndAChangedOneKeepsItsEffects) {
    EXPECT_EQ(exportTo(projectFor(rich)), "");
    EXPECT_EQ(folder.read("out/m.m3d"), richM3d());

    EXPECT_EQ(exportTo(projectFor(rich, "<node name='group fire' parent='arm' position='1 2 3'/>")),
              "");
    const ModelPtr before = load("rich.m3d");
    const ModelPtr after = load("out/m.m3d");
    EXPECT_THAT(restMatrices(*after)[after->findNode("group fire").value()][3],
                IsNear(glm::vec3(1, 2, 3)));
    EXPECT_LT(gapBetween(*before, before->clips[1], *after, after->clips[1], 9), 1e-4);
    for (const float seconds : {0.1F, 0.3F}) {
        EXPECT_TRUE(poseModel(before, {&before->clips[1], seconds}).meshes ==
                    poseModel(after, {&after->clips[1], seconds}).meshes);
        EXPECT_EQ(poseModel(before, {&before->clips[1], seconds}).glows,
                  poseModel(after, {&after->clips[1], seconds}).glows);
    }
}

TEST_F(M3d, AModelThatIsTurnedIsWrittenTurned) {
    ASSERT_EQ(
        exportTo(projectOf("<model name='m' file='" + rich.toUtf8() + "' up='+y' facing='+x'/>")),
        "");
    const ModelPtr turned =
        assembled(rich, "up='+y' facing='+x' grounded='false' inPlace='false'")->model;
    const ModelPtr written = load("out/m.m3d");
    EXPECT_LT(gapBetween(*turned, turned->clips[1], *written, written->clips[1], 3), 1e-4);
}

TEST_F(M3d, AGroupThatComesFirstIsNotTakenForTheRoot) {
    const QByteArray gltf = gltfText(
        R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "nodes": [{"name": "all", "children": [1, 2]}, {"name": "group zad", "translation": [1, 2, 3]}, {"name": "hull", "mesh": 0}])",
        {{3, 0, 0, 1, 1, 0, 0, 0, 1, 0}});
    const QByteArray twoRoots = QByteArray(gltf).replace(R"("nodes": [0])", R"("nodes": [1, 2])");
    ASSERT_EQ(exportTo(projectFor(folder.write("g.gltf", twoRoots))), "");
    const ModelPtr model = load("out/m.m3d");
    EXPECT_THAT(restMatrices(*model)[model->findNode("group zad").value()][3],
                IsNear(glm::vec3(1, 2, 3)));
}

TEST_F(M3d, AnAnimatedGltfPosesTheSameAtEverySample) {
    for (const QString& file : {QString(":/examples/tank.glb"), QString(":/examples/depot.glb"),
                                folder.write("t.gltf", movingTriangle({3, 1, -2}))}) {
        ASSERT_EQ(exportTo(projectFor(file)), "");
        const ModelPtr source = formats().loadModel(file)->model;
        const ModelPtr written = load("out/m.m3d");
        ASSERT_EQ(written->clips.size(), source->clips.size());
        for (std::size_t clip = 0; clip < source->clips.size(); ++clip) {
            const Clip& own = source->clips[clip];
            EXPECT_LT(gapBetween(*source, own, *written, written->clips[clip],
                                 qRound(own.seconds * own.fps) + 1),
                      1e-4)
                << own.name.toStdString();
        }
    }
}

TEST_F(M3d, ShearAndMirroringSurviveInBothDirections) {
    const QByteArray gltf = gltfText(
        R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "nodes": [{"name": "Bip01", "children": [1], "matrix": [-1,0,0,0, 0.5,2,0,0, 0.25,0,1,0, 1,2,3,1]}, {"name": "bip01", "mesh": 0}])",
        {{3, 0, 0, 1, 1, 0, 0, 0, 1, 0}});
    ASSERT_EQ(exportTo(projectFor(folder.write("s.gltf", gltf))), "");
    EXPECT_EQ(load("out/m.m3d")->nodes.back().name, "_bip01 2");
    ASSERT_EQ(sandtable(folder, "import out/m.m3d --into p.sandtable").exitCode, 0);
    ASSERT_EQ(
        sandtable(folder, "export p.sandtable --format gltf --only model/m -o back.glb").exitCode,
        0);
    for (const char* file : {"out/m.m3d", "back.glb"}) {
        for (const glm::vec3 corner : {glm::vec3(1.25, 2, 4), {0, 2, 3}, {1.5, 4, 3}}) {
            EXPECT_LT(distanceToNearest(corner, posedPositions(*load(file), Clip(), 0)), 1e-4)
                << file;
        }
    }
}

TEST_F(M3d, TheChannelTableCutsATakeAndIsPrefilledFromTheFileThatIsReplaced) {
    const QString file = folder.write("t.gltf", movingTriangle({0, 3, 0}));
    ASSERT_EQ(exportTo(projectFor(file, "<channel name='Up' first='10' last='20' "
                                        "samples='3'/><channel name='still' threshold='5'/>")),
              "");
    const ModelPtr model = load("out/m.m3d");
    EXPECT_EQ(model->clips[0].name, "up");
    EXPECT_EQ(model->clips[0].motions.at(0).matrix.times.size(), 3U);
    EXPECT_THAT(posedPositions(*model, model->clips[0], 1)[0], IsNear(glm::vec3(0, 2, 0)));
    EXPECT_THAT(posedPositions(*model, model->clips[1], 1)[0], IsNear(glm::vec3(0, 0, 0)));
    EXPECT_THAT(exportTo(projectFor(file, "<channel name='a&quot;'/>")), HasSubstr("quote"));
    EXPECT_THAT(exportTo(projectFor(file, "<channel name='a' last='99'/>")),
                HasSubstr("not within"));

    const BattlePtr battle = battleOf(projectFor(file));
    const Proposal proposal =
        m3dFormat().propose({.battle = battle,
                             .frames = {},
                             .target = rich,
                             .only = battle->project->all<ModelRecord>().at(0)});
    const auto& row = static_cast<const Channel&>(*proposal.rows.at(1));
    EXPECT_EQ(std::tuple(row.name, *row.first, *row.last, *row.samples),
              std::tuple("work", 10, 20, 3));
    EXPECT_EQ(proposal.options->type().field("bumpScale")->get(*proposal.options), FieldValue(2.0));
}

TEST_F(M3d, TheTurretRigMovesNothingAndGoesIntoBothFiles) {
    Project project = projectFor(":/examples/tank.glb");
    const ModelRecord record = *project.all<ModelRecord>().at(0);
    for (const RecordPtr& node :
         m3dFormat().rig(record, *battleOf(project)->models.at(record.id))) {
        addRecord(project, *node, record.id);
    }
    ASSERT_EQ(exportTo(project), "");
    EXPECT_FALSE(folder.read("out/m.m3d").contains("logic "));
    EXPECT_FALSE(folder.read("out/m.l3d").contains("group "));
    const ModelPtr source = formats().loadModel(":/examples/tank.glb")->model;
    const ModelPtr model = load("out/m.m3d");
    EXPECT_LT(gapBetween(*source, source->clips[2], *model, model->clips[2], 4), 1e-4);
    EXPECT_EQ(model->nodes[1].name, "group center");
    EXPECT_EQ(model->outlines.size(), 2U);
    for (const auto& [child, parent] : {std::pair("Turret", "group bashnia"),
                                        {"Cannon", "group dulo"},
                                        {"group dulo", "group bashnia"},
                                        {"logic fire", "logic dulo"}}) {
        EXPECT_EQ(model->nodes[model->nodes[model->findNode(child).value()].parent].name, parent);
    }
    for (const char* name : {"group bashnia", "logic bashnia"}) {
        const glm::mat4 pivot = restMatrices(*model)[model->findNode(name).value()];
        EXPECT_THAT(pivot[3], IsNear(glm::vec3(0, 1.32, 0.1)));
        EXPECT_THAT(pivot[2], IsNear(glm::vec3(0, 1, 0))); // The game turns it about its Z.
    }
    EXPECT_THAT(
        problemsOf(assembled(":/examples/tank.glb", {}, "<node name='Hull' parent='Turret'/>")),
        HasSubstr("hangs on it"));
}

TEST_F(M3d, AGltfsMapsBecomeTheFilesThatTheGameLooksFor) {
    writeImage("paint.png", {qRgb(9, 8, 7)});
    writeImage("dents.png", {qRgb(100, 30, 220)});
    const QByteArray gltf = gltfText(R"("nodes": [{"name": "a", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [{"name": "team", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "normalTexture": {"index": 1}}],
        "textures": [{"source": 0}, {"source": 1}], "images": [{"uri": "paint.png"}, {"uri": "dents.png"}])",
                                     {{3, 0, 0, 0, 1, 0, 0, 0, 1, 0}, {2, 0, 0.25, 1, 0, 0, 1}});
    ASSERT_EQ(exportTo(projectFor(folder.write("a.gltf", gltf))), "");
    EXPECT_EQ(QDir(folder.path("out/Textures")).entryList(QDir::Files).join(' '),
              "m_0.tga m_0_bump.tga m_0_normal.tga");
    EXPECT_EQ(folder.read("out/Textures/m_0_normal.tga").mid(16),
              QByteArray::fromHex("1800" + QByteArray("dce164").repeated(
                                               32 * 32))); // 24 bits; green is turned over.
    const ModelPtr model = load("out/m.m3d");
    EXPECT_EQ(model->imageOn(model->meshes[0], &Material::texture)->pixel(0, 0), qRgb(9, 8, 7));
    EXPECT_EQ(model->meshes[0].uvs[0], glm::vec2(0, 0.25));
    EXPECT_TRUE(model->materials[0].isMarkedForTeam);
}

TEST_F(M3d, SkinsAndTooManyVerticesAreRefused) {
    EXPECT_THAT(exportTo(projectFor(ownSoldier)), HasSubstr("has a skin"));
    QByteArray obj;
    for (int face = 0; face < 22'000; ++face) {
        obj += QString("v %1 0 0\nv %1 1 0\nv %1 0 1\nf -3 -2 -1\n").arg(face).toLatin1();
    }
    const Project project = projectFor(folder.write("big.obj", obj), "<channel name='main'/>");
    EXPECT_THAT(exportTo(project), HasSubstr("66000, where the limit is 65536"));
    EXPECT_THAT(formats().gameProblemsOf(*battleOf(project)).at(0).message.toStdString(),
                HasSubstr("too many vertices"));
}

TEST_F(M3d, TheRealModelsComeBackByteForByte) {
    if (samplePerimeter("models").isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    for (const auto& [name, faces] : {std::pair("stratum", 4), {"cylinder", 400}, {"ant", 284}}) {
        const QString path = samplePerimeter(QString("models/%1.M3D").arg(name));
        EXPECT_EQ(sandtable(folder, "info --json " + path).json()["triangles"].toInt(), faces);
        sandtable(folder, "import " + path + " --into p.sandtable");
        sandtable(folder,
                  QString("export p.sandtable --format m3d --only model/%1 -o %1.m3d").arg(name));
        EXPECT_TRUE(folder.read(QString(name) + ".m3d") == readFile(path).value()) << name;
    }
}

} // namespace
} // namespace sandtable
