#include "model/animation/baked_skin.h"
#include "model/core/color.h"
#include "model/core/record_tree.h"
#include "model/formats/crowd_bake.h"
#include "model/placement/placement.h"
#include "model/units/kit.h"
#include "tests/support/acting.h"
#include "tests/support/exports.h"
#include "tests/support/models.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

const QByteArray footman = "<unit name='Man' model='swordsman'/>";

BattlePtr horsemen(const QByteArray& rider, const QByteArray& rest = {},
                   const QByteArray& keys = {}) {
    return battleOf(
        exampleModels() + footman +
        "<unit name='Horse' model='horse' melee='true' range='2' speed='9' bodyHeight='2.5'>" +
        rider +
        "</unit>"
        "<placement name='H' team='Red' unit='Horse' count='1' style='lineStraight'>" +
        keys + "</placement>" + rest);
}

TEST(Rider, SitsAstrideTheBackAtEveryStrideAndStrikesWithHisOwnClip) {
    const BattlePtr battle = horsemen("<rider unit='Man'/>", soldier("Blue", 0, 25, dummy));
    EXPECT_EQ(messageText(battle->problems.empty() ? Diagnostic() : battle->problems[0]), "");
    std::set<QString> played;
    SequentialRunner play(battle);
    playFor(play, 8, [&](const Frame& frame) {
        const Figure figure(*battle, frame);
        const glm::vec3 hips = figure.positionOf("Man/hips") - figure.positionOf("horse_body");
        // The horse's back is 0.3 m above the middle of its body, and the saddle lies on that.
        EXPECT_LT(glm::distance(hips, glm::vec3(0, 0.45, 0)), 0.2) << frame.number;
        EXPECT_GT(figure.positionOf("Man/left_foot").x - frame.units.position[0].x, 0.25);
        EXPECT_LT(figure.positionOf("Man/right_foot").x - frame.units.position[0].x, -0.25);
        EXPECT_GT(figure.positionOf("Man/head").y, figure.positionOf("Man/hips").y + 0.4);
        played.insert(clipOf(*battle, frame, 0));
    });
    EXPECT_THAT(played, testing::IsSupersetOf({"run", "Man/attack-slash"}));
}

TEST(Rider, IsMovedByHisPosition) {
    const auto hipsWith = [](const QByteArray& attributes) {
        const BattlePtr battle = horsemen("<rider unit='Man' " + attributes + "/>");
        return Figure(*battle, frameAt(battle, 0)).positionOf("Man/hips");
    };
    EXPECT_LT(
        glm::distance(hipsWith("position='0 0.1 -0.3'") - hipsWith({}), glm::vec3(0, 0.1, -0.3)),
        0.01);
}

TEST(Rider, FallsClearWhenHisMountDoesByClipAndByRagdoll) {
    for (const char* ragdoll : {"true", "false"}) {
        Project project =
            *horsemen("<rider unit='Man'/>", {}, "<key time='1' state='dead'/>")->project;
        changeRecord(project, project.all<Placement>()[0]->id, [&](Record& army) {
            static_cast<Placement&>(army).ragdoll.set(ragdoll == QString("true"));
        });
        const BattlePtr battle = battleOf(project);
        const Figure figure(*battle, frameAt(battle, 200));
        EXPECT_NEAR(boundsOf(figure.verticesOf("Man/chest")).low.y, 0, 0.1) << ragdoll;
        EXPECT_LT(figure.positionOf("Man/head").y, 0.5) << ragdoll;
        EXPECT_GT(glm::distance(figure.positionOf("Man/hips"), figure.positionOf("horse_body")),
                  0.7)
            << ragdoll;
    }
}

TEST(Rider, WhateverIsWrongIsAProblemAndTheBattleGoesOn) {
    for (const auto& [content, message] : std::map<QByteArray, const char*>{
             {"<rider unit='Horse'/>", "would ride itself"},
             {"<rider unit='Man' bone='hump'/>", "no node named \"hump\""},
             {"<rider unit='Ghost'/>", "Ghost"},
             {"<rider unit='Pony'/>", "is no humanoid"},
             {"<rider unit='Centaur'/>", "would ride itself"},
             {"<attachment model='banner' bone='hump'/>", "no node named \"hump\""},
             {"<rider unit='Man'/><kit><option name='Man/hump'/></kit>", "named \"Man/hump\""},
             {"<kit>" +
                  QByteArray("<option group='a' material='coat' color='#111111'/><option group='b' "
                             "material='coat' color='#222222'/>")
                      .repeated(9) +
                  "</kit>",
              "more than 64 looks"},
             {"<teamPart name='hump'/>", "no node named \"hump\""},
             {"<kit><option name='hump'/></kit>", "no part, attachment or rider named \"hump\""},
             {"<kit><option material='coat' texture='absent.png'/></kit>", "absent.png"},
             {"<kit><option material='fur' color='#123456'/></kit>", "no material named \"fur\""},
             {"<kit>" + QByteArray("<option name='horse_tail'/>").repeated(65) + "</kit>",
              "more than 64 options"}}) {
        const BattlePtr battle =
            horsemen(content, "<unit name='Pony' model='horse'/><unit name='Centaur' "
                              "model='soldier'><rider unit='Horse'/></unit>");
        QString all;
        for (const Diagnostic& problem : battle->problems) {
            all += messageText(problem) + '\n';
        }
        EXPECT_THAT(all.toStdString(), testing::HasSubstr(message));
        EXPECT_GT(Figure(*battle, frameAt(battle, 30)).positionOf("horse_body").z, 5) << message;
    }
}

TEST(Attachment, FollowsItsBoneAndPlaysItsOwnClip) {
    const BattlePtr battle =
        battleOf(exampleModels() +
                 "<unit name='U' model='soldier'><attachment name='Flag' model='banner' "
                 "bone='chest' position='0 0 -0.2' scale='0.5'/></unit>"
                 "<placement team='Red' unit='U' count='1' style='lineStraight' heading='40'/>");
    Bounds flutter;
    SequentialRunner play(battle);
    playFor(play, 2, [&](const Frame& frame) {
        const Figure figure(*battle, frame);
        const glm::mat4 toChest =
            glm::inverse(figure.pose.nodes[modelOf(*battle, 0).findNode("chest").value()]);
        EXPECT_LT(
            glm::distance(glm::vec3(toChest * glm::vec4(figure.positionOf("Flag/cloth_1"), 1)),
                          glm::vec3(0, 0.875, -0.2)),
            0.001);
        flutter.add(toChest * glm::vec4(figure.positionOf("Flag/cloth_3"), 1));
    });
    EXPECT_GT(flutter.size().x, 0.1);
}

TEST(Attachment, GoesInARidersHandAndPointsAheadOfIt) {
    for (const char* bone : {"", "bone='Man/right_forearm'"}) {
        const BattlePtr battle = horsemen("<attachment name='Lance' model='banner' " +
                                          QByteArray(bone) + "/><rider unit='Man'/>");
        EXPECT_TRUE(battle->problems.empty());
        const Figure figure(*battle, frameAt(battle, 0));
        EXPECT_LT(
            glm::distance(figure.positionOf("Lance/pole"), figure.positionOf("Man/right_forearm")),
            0.45);
    }
}

TEST(Rider, IsThrownAheadWhenHisMountIsKilledAtTheGallop) {
    const BattlePtr battle =
        battleOf(exampleModels() + footman +
                 "<unit name='Horse' model='horse' speed='9' bodyLength='2' health='1' "
                 "range='0.1'><rider unit='Man'/></unit>"
                 "<placement team='Red' unit='Horse' count='1' style='lineStraight'/>" +
                 soldier("Blue", 0, 60,
                         "heading='180' static='true' sight='30' range='30' spread='0' damage='5' "
                         "fireRate='5' shotSpeed='300'"));
    const Frame frame = frameAt(battle, 300);
    ASSERT_FALSE(frame.units.isAlive(0));
    // At 9 m/s, a body that brakes at 9 m/s² stops after 4.5 m.
    const Figure figure(*battle, frame);
    EXPECT_NEAR(figure.positionOf("horse_body").z - frame.units.position[0].y, 4.5, 1);
    EXPECT_GT(figure.positionOf("Man/hips").z, figure.positionOf("horse_body").z + 1);
}

BattlePtr crowdWith(const QByteArray& children, int count = 2000) {
    return battleOf(exampleModels() + "<unit name='U' model='swordsman'>" + children + "</unit>" +
                    "<placement team='Red' unit='U' width='90' depth='90' count='" +
                    QByteArray::number(count) + "'/>");
}

/// The share of the men who show a mesh that passes the test.
double shareWith(const Battle& battle,
                 const std::function<bool(const Model&, const Mesh&)>& isWanted) {
    const Model& model = modelOf(battle, 0);
    return static_cast<double>(std::ranges::count_if(
               battle.batches[0].units(),
               [&](UnitNumber unit) {
                   return std::ranges::any_of(model.meshes, [&](const Mesh& mesh) {
                       return mesh.isPartOf(outfitOf(battle, unit)) && isWanted(model, mesh);
                   });
               })) /
           battle.unitCount();
}

auto isUnder(const char* node) {
    return [node](const Model& model, const Mesh& mesh) {
        return model.isWithin(mesh.nodeMoving(0), model.findNode(node).value());
    };
}

TEST(Kit, EachManGetsOneOptionOfEachGroupByWeight) {
    const Scratch folder;
    QImage green(2, 2, QImage::Format_RGB32);
    green.fill(Qt::green);
    green.save(folder.path("green.png"));
    const QByteArray options =
        "<option name='crest' group='a' weight='3'/><option name='Flag' group='a'/>"
        "<option group='b'/><option group='b' material='mail' color='#ff0000'/>"
        "<option group='b' material='mail' weight='2' texture='" +
        folder.path("green.png").toUtf8() + "'/>";
    // The further groups make more than 64 outfits, so that a sample is taken.
    for (const char* more :
         {"", "<option group='c'/><option group='c'/><option group='c'/><option group='c'/>"
              "<option group='d'/><option group='d'/><option group='d'/><option group='d'/>"}) {
        const BattlePtr battle =
            crowdWith("<attachment name='Flag' model='banner'/><kit>" + options + more + "</kit>");
        EXPECT_NEAR(shareWith(*battle, isUnder("crest")), 0.75, 0.03);
        EXPECT_DOUBLE_EQ(shareWith(*battle, isUnder("crest")) + shareWith(*battle, isUnder("Flag")),
                         1);
        EXPECT_NEAR(
            shareWith(
                *battle,
                [](const Model& model, const Mesh& mesh) {
                    return colorOf(displayedColor(model.materials[mesh.material].color)).name() ==
                           "#ff0000";
                }),
            0.25, 0.03);
        EXPECT_NEAR(shareWith(*battle,
                              [](const Model& model, const Mesh& mesh) {
                                  return model.materials[mesh.material].texture.has_value();
                              }),
                    0.5, 0.03);
    }
}

TEST(Kit, AColourThatNobodyGetsTakesNothingAway) {
    const auto verticesWith = [](const QByteArray& kit) {
        const BattlePtr battle = crowdWith(kit, 1);
        return Figure(*battle, frameAt(battle, 0)).verticesOf().size();
    };
    EXPECT_EQ(verticesWith("<kit><option material='mail' color='#ff0000' weight='0'/></kit>"),
              verticesWith({}));
}

TEST(Kit, TintAndBuildSpanTheirRanges) {
    const BattlePtr battle =
        crowdWith("<kit tintFrom='#ffffff' tintTo='#ff0000' buildFrom='0.8' buildTo='1.3'/>", 300);
    const Frame frame = frameAt(battle, 0);
    Bounds seen;
    for (const UnitNumber unit : battle->batches[0].units()) {
        const glm::vec3 scale = UnitPose(*battle, frame, unit).worldTransform().scale;
        seen.add({scale.x, scale.y, tintOf(*battle, unit).g});
    }
    EXPECT_PRED4(isBox, seen, glm::vec3(0.8, 1, 0), glm::vec3(1.3, 1, 1), 0.03F);
}

TEST(Kit, ExportsShowEachMansOwnOutfit) {
    const BattlePtr battle =
        crowdWith("<kit><option name='sword'/><option name='shield'/></kit>", 12);
    std::vector<UnitNumber> units(battle->unitCount());
    std::iota(units.begin(), units.end(), 0);
    const CrowdBake crowd(*battle, units, 2);
    ASSERT_EQ(crowd.kinds.size(), 2U);
    const Frame frame = frameAt(battle, 0);
    for (const auto [unit, kind] : crowd.instances) {
        std::size_t vertices = 0;
        for (const BakedCharacter::Surface& surface :
             crowd.kinds[kind].character.pieces[0].surfaces) {
            vertices += surface.mesh.positions.size();
        }
        EXPECT_EQ(vertices, Figure(*battle, frame, unit).verticesOf().size());
    }
    const Scratch folder;
    ASSERT_TRUE(Export("gltf", folder.path("out.glb"), battle, {0, 1}).run());
    std::size_t triangles = 0;
    for (const UnitNumber unit : battle->batches[0].units()) {
        for (const Mesh& mesh : modelOf(*battle, unit).meshes) {
            triangles += mesh.isPartOf(outfitOf(*battle, unit)) ? mesh.indices.size() / 3 : 0;
        }
    }
    EXPECT_EQ(formats().loadModel(folder.path("out.glb")).value().model->triangleCount(),
              triangles);
}

/// The colours of the triangles that take any of the team's colour, under that node or anywhere.
std::vector<QColor> dyedColors(const Battle& battle, const QString& node = {}) {
    const BakedSkin& skin = *battle.batches[0].appearance.bakedSkin;
    std::vector<QColor> colors;
    for (const Mesh& mesh : skin.model->meshes) {
        for (std::size_t first = 0; first < mesh.indices.size() && skin.dyes[mesh.material] > 0;
             first += 3) {
            if (node.isEmpty() || mesh.node == skin.model->findNode(node) ||
                mesh.nodeMoving(mesh.indices[first]) == skin.model->findNode(node)) {
                colors.push_back(colorOf(skin.model->colorOfTriangle(mesh, first)));
            }
        }
    }
    return colors;
}

TEST(TeamColor, GoesOnAPartOrAColourAndSparesTheFace) {
    const BattlePtr part = crowdWith("<teamPart name='head'/>", 1);
    EXPECT_FALSE(dyedColors(*part, "head").empty());
    EXPECT_TRUE(dyedColors(*part, "chest").empty());
    const QColor skin = colorOf(displayedColor({0.76, 0.46, 0.3}));
    EXPECT_THAT(dyedColors(*part), testing::Not(testing::Contains(skin)));

    const QColor brass = colorOf(displayedColor({0.72, 0.47, 0.12}));
    const std::vector<QColor> picked = dyedColors(
        *crowdWith("<teamSwatch tolerance='0.1' color='" + brass.name().toUtf8() + "'/>", 1));
    EXPECT_THAT(picked, testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(brass)));
}

TEST(TeamColor, TheSampleKnightsFaceStaysHisOwnAndHisKitIsGuessed) {
    const QString file = sampleModel("kaykit/Knight.glb");
    if (file.isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    const auto isFlesh = [](const QColor& color) {
        return color.red() > 230 && color.green() > 160 && color.blue() < color.green() - 15;
    };
    for (const char* listed : {"", "<teamMaterial name='knight_texture'/>"}) {
        const BattlePtr battle =
            battleOf("<model name='k' file='" + file.toUtf8() + "'/><unit name='U' model='k'>" +
                     listed + "</unit><placement team='Red' unit='U' count='1'/>");
        EXPECT_EQ(std::ranges::count_if(dyedColors(*battle, "Knight_Head"), isFlesh), 0) << listed;
        EXPECT_FALSE(dyedColors(*battle, "Knight_Cape").empty());
        EXPECT_EQ(dyedColors(*battle, "Knight_Helmet").empty(), listed == QString());
    }
    const Kit kit =
        guessKit(*assembled(file, {}, "<hide name='Round_Shield'/><hide name='Spike_Shield'/>"));
    for (const char* part : {"Badge_Shield", "Round_Shield", "Spike_Shield", "Knight_Helmet"}) {
        EXPECT_TRUE(kit.child(KitOption::recordType(), part)) << part;
    }
}

} // namespace
} // namespace sandtable
