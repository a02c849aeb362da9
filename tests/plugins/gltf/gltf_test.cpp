
#include "model/animation/baked_skin.h"
#include "model/animation/rig.h"
#include "model/formats/reduced_keys.h"
#include "model/playback/sequential_runner.h"
#include "model/presentation/unit_pose.h"
#include "tests/support/exports.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sandtable {
namespace {

Bounds boundsOf(const std::vector<glm::vec3>& points) {
    Bounds bounds;
    for (const glm::vec3 point : points) {
        bounds.add(point);
    }
    return bounds;
}

/// Every vertex of every unit, as the viewport poses them.
std::vector<glm::vec3> verticesAt(const Battle& battle, const Frame& frame) {
    std::vector<glm::vec3> points;
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        const BakedSkin& bakedSkin = *battle.batchOf(unit).appearance.bakedSkin;
        const Pose pose = UnitPose(battle, frame, unit).nodeTransforms(restPose(*bakedSkin.model));
        std::vector<glm::mat4> nodes;
        for (const Node& node : bakedSkin.model->nodes) {
            nodes.push_back((node.parent < 0
                                 ? UnitPose(battle, frame, unit).worldTransform().matrix()
                                 : nodes[node.parent]) *
                            pose[nodes.size()].matrix());
        }
        Model posed = *bakedSkin.model;
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            posed.nodes[node] = {.name = {}, .local = nodes[node]};
        }
        std::ranges::copy(posedPositions(posed, {}, 0), std::back_inserter(points));
    }
    return points;
}

TEST(Gltf, ReadBackByAssimpHasEveryVertexWhereTheBattlePutsIt) {
    const Scratch folder;
    const BattlePtr battle = smallFight();
    for (const char* name : {"out.glb", "out.gltf"}) {
        ASSERT_TRUE(Export("gltf", folder.path(name), battle, {10, 250}).run());
        const ModelPtr model = formats().loadModel(folder.path(name)).value().model;
        ASSERT_EQ(model->clips.size(), 1U);
        EXPECT_NEAR(model->clips[0].seconds, 8, 1e-4);
        SequentialRunner play(battle);
        for (int number = 10; number <= 250; number += 3) {
            const std::vector<glm::vec3> expected = verticesAt(*battle, play.advanceTo(number));
            const std::vector<glm::vec3> read =
                posedPositions(*model, model->clips[0], static_cast<float>(number - 10) / 30);
            ASSERT_EQ(read.size(), expected.size());
            for (std::size_t vertex = 0; vertex < read.size(); ++vertex) {
                ASSERT_LT(glm::distance(read[vertex], expected[vertex]), 0.02)
                    << "frame " << number;
            }
        }
        EXPECT_NEAR(restBounds(*model).size().y,
                    boundsOf(verticesAt(*battle, frameAt(battle, 10))).size().y, 1e-3);
    }
    EXPECT_EQ(folder.files(), QStringList({"out.glb", "out.gltf"}));
}

QJsonObject exportedJson(const BattlePtr& battle, FrameRange frames,
                         const std::map<QString, FieldValue>& options = {}) {
    const Scratch folder;
    EXPECT_TRUE(Export("gltf", folder.path("out.gltf"), battle, frames, options).run());
    return QJsonDocument::fromJson(folder.read("out.gltf")).object();
}

TEST(Gltf, ThoseWhoLieDeadCostNoKeys) {
    const BattlePtr battle = battleOf(QByteArray("<model name='m' file='") + ownSoldier + "'/>" +
                                      soldier("Red", 0, -4, "model='m' health='1' fireRate='0'") +
                                      soldier("Blue", 0, 4, "spread='0' static='true'"));
    ASSERT_FALSE(frameAt(battle, 100).units.isAlive(0));
    const auto keysUntil = [&](int last) {
        int keys = 0;
        for (const auto& accessor : exportedJson(battle, {0, last})["accessors"].toArray()) {
            keys += accessor.toObject()["count"].toInt();
        }
        return keys;
    };
    EXPECT_LT(keysUntil(20), keysUntil(300));
    EXPECT_EQ(keysUntil(900), keysUntil(300));
}

TEST(Gltf, OneInstancedFrameHasAnInstanceForEachUnitAndNoAnimation) {
    const QJsonObject file =
        exportedJson(battleOf("<placement name='P' count='3000' width='150' depth='150'/>"),
                     {5, 50}, {{"instanced", true}});
    int instances = 0;
    for (const auto& node : file["nodes"].toArray()) {
        const QJsonValue attributes =
            node.toObject().value("extensions")["EXT_mesh_gpu_instancing"]["attributes"];
        instances += file["accessors"][attributes["TRANSLATION"].toInt(-1)]["count"].toInt();
    }
    EXPECT_EQ(instances, 3000);
    EXPECT_LT(file["nodes"].toArray().size(), 100);
    EXPECT_FALSE(file.contains("animations"));
}

TEST(Gltf, AFilePastFourGibibytesIsRefusedBeforeAnyWork) {
    const Scratch folder;
    const BattlePtr battle =
        battleOf(QByteArray("<model name='m' file='") + ownSoldier +
                     "'/><placement name='P' model='m' count='5000' width='190' depth='190'/>",
                 "frames='20000'");
    const Result<Diagnostics> result =
        Export("gltf", folder.path("out.glb"), battle, {0, 20000}).run([](double) {
            ADD_FAILURE() << "it began";
            return false;
        });
    ASSERT_FALSE(result);
    EXPECT_THAT(result.error().message.toStdString(), testing::HasSubstr("past glTF's limit of 4"));
    EXPECT_EQ(folder.files(), QStringList());
}

RC_GTEST_PROP(Gltf, ThinnedKeysStayWithinTheirTolerance, (const std::vector<std::int8_t>& pushes)) {
    Spool spool;
    ReducedKeys<glm::vec3> thinned(0.5F, spool);
    std::vector<float> values{0};
    float speed = 0;
    for (const std::int8_t push : pushes) {
        speed += static_cast<float>(push) / 500;
        values.push_back(values.back() + speed);
    }
    for (const float value : values) {
        thinned.add({value, 0, 0});
    }
    const auto keys = thinned.keys(true);
    RC_ASSERT(keys.back().frame == std::ssize(values) - 1);
    for (std::size_t key = 1; key < keys.size(); ++key) {
        const auto [first, from] = keys[key - 1];
        const auto [last, to] = keys[key];
        for (int frame = first; frame <= last; ++frame) {
            const float share =
                static_cast<float>(frame - first) / static_cast<float>(last - first);
            RC_ASSERT(std::abs(glm::mix(from.x, to.x, share) - values[frame]) <= 0.501F);
        }
    }
}

TEST(Gltf, SteadyMotionNeedsTwoKeys) {
    Spool spool;
    ReducedKeys<glm::vec3> thinned(0.001F, spool);
    for (int frame = 0; frame <= 100; ++frame) {
        thinned.add({frame, 1, 2});
    }
    const auto keys = thinned.keys(true);
    ASSERT_EQ(keys.size(), 2U);
    EXPECT_EQ(keys.front().frame, 0);
    EXPECT_EQ(keys.back().frame, 100);
}

} // namespace
} // namespace sandtable
