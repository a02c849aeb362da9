#include "model/animation/rig.h"
#include "model/environment/scenery_group.h"
#include "model/formats/scene/export_scene.h"
#include "model/playback/sequential_runner.h"
#include "tests/support/acting.h"
#include "tests/support/exports.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <QJsonArray>
#include <QJsonDocument>

namespace sandtable {
namespace {

using testing::ElementsAre;

const QByteArray oakModel = "<model name='oak' file=':/examples/oak.glb' height='10'/>";

/// Runs a function on the scene that an export with those options would write.
void withScene(const BattlePtr& battle, FrameRange frames,
               const std::map<QString, FieldValue>& options,
               const std::function<void(ExportScene&)>& look) {
    const Scratch folder;
    Export job("usd", folder.path("out.usda"), battle, frames, options);
    Format format;
    format.write = [&](const ExportJob& own, OutputFiles& output) {
        return ExportScene::make(own, {.groundSpans = 64}, output, [&](ExportScene& scene) {
            look(scene);
            return Status();
        });
    };
    ASSERT_TRUE(runExport(format, job.job));
}

/// Returns the height of the triangle that is over or under the point.
std::optional<float> heightOfMesh(const Mesh& mesh, glm::vec2 point) {
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const glm::dvec3 a = mesh.positions[mesh.indices[first]];
        const glm::dvec3 b = glm::dvec3(mesh.positions[mesh.indices[first + 1]]) - a;
        const glm::dvec3 c = glm::dvec3(mesh.positions[mesh.indices[first + 2]]) - a;
        const double area = b.x * c.z - b.z * c.x;
        const double u = ((point.x - a.x) * c.z - (point.y - a.z) * c.x) / area;
        const double v = (b.x * (point.y - a.z) - b.z * (point.x - a.x)) / area;
        if (u >= 0 && v >= 0 && u + v <= 1) {
            return a.y + u * b.y + v * c.y;
        }
    }
    return std::nullopt;
}

TEST(ExportedGround, StaysWithinTwoCentimetresUnderEveryUnitOfARoughHeightmap) {
    const Scratch folder;
    QImage map(701, 701, QImage::Format_Grayscale16);
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            reinterpret_cast<quint16*>(map.scanLine(y))[x] =
                static_cast<quint16>(65'535 * HashRng(x).with(y).uniform());
        }
    }
    map.save(folder.path("rough.png"));
    const BattlePtr battle =
        battleOf("<terrain size='1400' height='0.8' file='" + folder.path("rough.png").toUtf8() +
                 "'/>" + oakModel +
                 "<prop name='T' model='oak' x='301.3' z='-205.7'/>"
                 "<placement name='R' team='Red' count='6' z='-40' sight='200'/>" +
                 soldier("Blue", 9, 20, dummy));
    withScene(battle, {0, 300}, {{"terrain", true}}, [&](const ExportScene& scene) {
        const Mesh mesh = scene.makeGround().at(0).surfaces.at(0).mesh;
        EXPECT_LT(mesh.indices.size() / 3, 2U * 700 * 700 / 8);
        SequentialRunner play(battle);
        for (int number = 0; number <= 300; number += 10) {
            const Units& units = play.advanceTo(number).units;
            for (UnitNumber unit = 0; unit < battle->unitCount(); ++unit) {
                ASSERT_NEAR(heightOfMesh(mesh, units.position[unit]).value(), units.y[unit], 0.02);
            }
        }
        const glm::vec3 tree = scene.scenery().at(0).items.at(0).place.translation;
        EXPECT_NEAR(heightOfMesh(mesh, {tree.x, tree.z}).value(), tree.y, 0.1);

        // Without cracks, every edge within the terrain is used once in each direction.
        std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
        for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            edges.emplace(mesh.indices[corner], mesh.indices[corner / 3 * 3 + (corner + 1) % 3]);
        }
        for (const auto& [from, to] : edges) {
            const glm::vec3 middle = glm::abs(mesh.positions[from] + mesh.positions[to]) / 2.0F;
            ASSERT_TRUE(edges.contains({to, from}) || std::max(middle.x, middle.z) == 700);
        }
    });
}

TEST(ExportedGround, HasItsRoadInItsPictureAndItsWaterAtItsLevel) {
    const Scratch folder;
    const BattlePtr battle =
        battleOf(slopeOf(5, folder) +
                 "<water name='W' level='2'/><layer name='L' look='snow' color='#ff00ff'/>"
                 "<road name='R' layer='L' width='6'><controlPoint x='30' z='0'/><controlPoint "
                 "x='30' z='45'/></road>");
    withScene(battle, {0, 0}, {{"terrain", true}}, [&](const ExportScene& scene) {
        const std::vector<RigidShape> shapes = scene.makeGround();
        const QImage& picture = shapes.at(0).surfaces.at(0).material->image;
        const auto colorAt = [&](double x, double z) {
            return picture.pixelColor(qRound((x / 100 + 0.5) * picture.width()),
                                      qRound((z / 100 + 0.5) * picture.height()));
        };
        EXPECT_THAT(colorAt(30, 20).hue(), 300);
        EXPECT_LT(colorAt(20, 30).hue(), 150);
        ASSERT_EQ(shapes.at(2).name, "water");
        EXPECT_NEAR(heightOfMesh(shapes[2].surfaces.at(0).mesh, {3, -40}).value(), 2, 1e-3);
    });
}

TEST(ExportScene, OnlyWhatACameraSeesKeepsWhoeverComesIntoViewOrCastsAShadowThere) {
    // The camera looks straight down on about 24 by 14 m. The low sun stands towards +X.
    const BattlePtr battle = battleOf(
        "<terrain size='400'/><environment sunElevation='10' sunHeading='90'/><camera name='C' "
        "pitch='89' distance='20'/>" +
        oakModel +
        "<prop name='Sunward' model='oak' x='55'/><prop name='Beyond' model='oak' x='-55'/>" +
        soldier("Red", 0, 0, dummy) + soldier("Red", 0, 80, dummy) +
        "<placement name='Late' team='Red' count='1' z='-60'><order kind='follow'><waypoint x='0' "
        "z='-3'/></order></placement>");
    const std::map<QString, FieldValue> options{{"onlySeen", true}, {"margin", 1.0}};
    withScene(battle, {0, 600}, options, [](const ExportScene& scene) {
        EXPECT_THAT(scene.units(), ElementsAre(0, 2));
        ASSERT_EQ(scene.scenery().size(), 1U);
        EXPECT_EQ(scene.scenery()[0].name, "Sunward");
    });
    withScene(battle, {0, 30}, options,
              [](const ExportScene& scene) { EXPECT_THAT(scene.units(), ElementsAre(0)); });
    withScene(battle, {0, 30}, {},
              [](const ExportScene& scene) { EXPECT_EQ(scene.units().size(), 3U); });
    const Scratch folder;
    EXPECT_FALSE(Export("vat", folder.path(), smallFight(), {0, 1}, options).run());
}

TEST(ExportScene, ArrowsFlyStickAndShareAFewProps) {
    const BattlePtr battle =
        battleOf(exampleModels() +
                 soldier("Red", 0, 0,
                         "projectile='arrow' static='true' range='50' shotSpeed='30' spread='0'") +
                 soldier("Blue", 0, 30, dummy));
    withScene(battle, {0, 600}, {}, [&](ExportScene& scene) {
        std::map<int, glm::vec3> shown;
        std::size_t flying = 0;
        ASSERT_TRUE(scene.play([&](const ExportScene::Step& step) {
            for (const PropMove& move : step.moves) {
                shown[move.prop] = move.place.translation;
                if (!move.isShown) {
                    shown.erase(move.prop);
                }
            }
            for (const Shot& shot : step.frame.shots) {
                if (shot.flown > 10 && !shot.hasEnded) {
                    ++flying;
                    EXPECT_TRUE(std::ranges::any_of(shown, [&](const auto& prop) {
                        return glm::distance(prop.second, shot.position) < 1;
                    }));
                }
            }
            EXPECT_LE(shown.size(), step.frame.shots.size() + step.frame.spentShots.size());
        }));
        EXPECT_GT(flying, 50U);
        EXPECT_LE(scene.props().size(), 3U);
    });
}

TEST(ExportScene, SceneryThatIsFlattenedBecomesAProp) {
    const BattlePtr battle =
        battleOf("<model name='f' file=':/examples/fence.glb' up='+y' facing='+z'/>"
                 "<fence name='F' model='f' blocks='true' flattens='true'><controlPoint "
                 "x='-20'/><controlPoint x='20'/></fence>" +
                 soldier("Red", 1, -10, "sight='99' range='2' tracer='false' mass='9000'") +
                 soldier("Blue", 1, 20, dummy));
    withScene(battle, {0, 200}, {}, [&](ExportScene& scene) {
        ASSERT_EQ(scene.props().size(), 1U);
        EXPECT_EQ(scene.scenery().at(0).items.size() + 1,
                  battle->world.scenery.at(0)->items.size());
        std::vector<float> uprightness;
        ASSERT_TRUE(scene.play([&](const ExportScene::Step& step) {
            for (const PropMove& move : step.moves) {
                uprightness.push_back((move.place.rotation * glm::vec3(0, 1, 0)).y);
            }
        }));
        EXPECT_NEAR(uprightness.at(0), 1, 1e-3);
        EXPECT_LT(uprightness.back(), 0.2);
    });
}

TEST(ExportScene, AGltfHasTheRagdollThatTheViewportShows) {
    const Scratch folder;
    const BattlePtr battle = battleOf(
        exampleModels() + soldier("Red", 0, -4, "model='swordsman' health='1' fireRate='0'") +
        soldier("Blue", 0, 9, "spread='0' static='true' blastRadius='3' tracer='false'"));
    const Frame frame = frameAt(battle, 200);
    ASSERT_FALSE(frame.units.isAlive(0));
    ASSERT_TRUE(Export("gltf", folder.path("out.glb"), battle, {0, 200}).run());
    const ModelPtr model = formats().loadModel(folder.path("out.glb")).value().model;
    const std::vector<glm::vec3> read = posedPositions(*model, model->clips.at(0), 200 / 30.0F);
    for (const glm::vec3 vertex : Figure(*battle, frame).verticesOf()) {
        ASSERT_LT(distanceToNearest(vertex, read), 0.02);
    }
}

TEST(ExportScene, EveryFormatFollowsTheShotsAndListsEffects) {
    const Scratch folder;
    folder.write(
        "p.sandtable",
        projectText("<team name='Red'/><team name='Blue'/><camera name='A' x='5'/><camera name='B' "
                    "x='7'/><effect name='Smoke' on='gunshot'/>"
                    "<film><shot camera='A'/><shot time='1' camera='B' speed='0.5'/></film>" +
                        soldier("Red", 0, -5, "static='true' spread='0'") +
                        soldier("Blue", 0, 5, dummy),
                    "frames='89'"));
    const BattlePtr battle = battleOf(openProject(folder.path("p.sandtable")).value().project);
    SequentialRunner play(battle);
    while (play.frame().number < 40 || play.frame().shots.empty() ||
           play.frame().cues.back().frame < play.frame().number) {
        play.advanceTo(play.frame().number + 1);
        ASSERT_LT(play.frame().number, 89);
    }
    const QByteArray row =
        '\n' + QByteArray::number(30 + 2 * (play.frame().number - 30)) + ",effect,Smoke,-1,1,";
    for (const auto& [output, events] : {std::pair("gltf -o a.glb", "a_events.csv"),
                                         {"usd -o b.usda", "b_events.csv"},
                                         {"vat -o c", "c/data/events.csv"},
                                         {"maya -o d", "d/events.csv"},
                                         {"blender -o e", "e/events.csv"}}) {
        const ProcessResult ran = sandtable(
            folder, QString("export p.sandtable --option terrain=false --format ") + output);
        EXPECT_THAT(ran.err, testing::HasSubstr("cannot carry: particles")) << output;
        EXPECT_EQ(folder.read(events).count(row), 1) << output;
    }
    EXPECT_TRUE(folder.read("b.usda").contains("endTimeCode = 149\n"));
    EXPECT_TRUE(
        folder.read("b.usda").contains("\n29.95: (5, ")); // The camera does not glide to the cut.
    const QJsonValue film =
        QJsonDocument::fromJson(folder.read("c/manifest.json")).object().value("cameras")[0];
    EXPECT_EQ(film["name"], "Film");
    EXPECT_EQ(film["views"][7 * 29 + 3], 5);
    EXPECT_EQ(film["views"][7 * 30 + 3], 7);
    EXPECT_EQ(
        QJsonDocument::fromJson(folder.read("e/battle.json")).object().value("cuts")[1]["frame"],
        30);

    sandtable(folder,
              "export p.sandtable --format usd -o b.usda --option camera=B --option terrain=false");
    EXPECT_TRUE(folder.read("b.usda").contains("endTimeCode = 89\n"));
}

TEST(ExportScene, AWoodCostsFarLessThanItsTreesInEveryFormat) {
    for (const auto& [format, name] : {std::pair("gltf", "a.glb"),
                                       {"usd", "a.usda"},
                                       {"vat", "a"},
                                       {"maya", "a"},
                                       {"blender", "a"}}) {
        const auto bytesOfWood = [format = format, name = name](const QByteArray& density) {
            const Scratch folder;
            const BattlePtr battle =
                battleOf(oakModel + "<scatter name='S' fill='terrain' density='" + density +
                         "'><item model='oak'/></scatter>");
            EXPECT_TRUE(Export(format, folder.path(name), battle, {0, 1}).run());
            qsizetype bytes = 0;
            std::ranges::for_each(filesUnder(folder.path()),
                                  [&](const auto& file) { bytes += file.second.size(); });
            return std::pair(bytes, std::ssize(battle->world.scenery.at(0)->items));
        };
        const auto [few, fewTrees] = bytesOfWood("0.1");
        const auto [many, manyTrees] = bytesOfWood("1");
        EXPECT_THAT((many - few) / (manyTrees - fewTrees),
                    testing::AllOf(testing::Gt(30), testing::Lt(400)))
            << format;
    }
}

TEST(ExportScene, AGltfOfBuildingsHasNoScaleOfZeroAndNoMeshThatGodotWouldCut) {
    const Scratch folder;
    ASSERT_TRUE(Export("gltf", folder.path("out.gltf"), villageOfTanks(folder), {0, 5}).run());
    const QJsonObject file = QJsonDocument::fromJson(folder.read("out.gltf")).object();
    for (const QJsonValue node : file["nodes"].toArray()) {
        ASSERT_NE(node["scale"][0].toDouble(1), 0);
    }
    EXPECT_GT(file["meshes"].toArray().size(), 10);
    for (const QJsonValue mesh : file["meshes"].toArray()) {
        ASSERT_LE(mesh["primitives"].toArray().size(), 256);
    }
}

TEST(ExportScene, BlenderRefusesAManWhoIsNotThere) {
    const Scratch folder;
    const BattlePtr battle = battleOf("<placement name='A/1' count='2'/>");
    const auto exportWith = [&](const char* men) {
        return Export("blender", folder.path(), battle, {0, 1}, {{"men", QString(men)}}).run();
    };
    EXPECT_THAT(exportWith("A/1/2").error().message.toStdString(),
                testing::HasSubstr("no army or soldier \"A/1/2\""));
    EXPECT_EQ(folder.files(), QStringList());
    for (const auto& [men, count] : {std::pair("A/1", 2), {" A/1/1; ", 1}}) {
        ASSERT_TRUE(exportWith(men));
        EXPECT_EQ(QJsonDocument::fromJson(folder.read("battle.json"))["men"].toArray().size(),
                  count);
    }
}

} // namespace
} // namespace sandtable
