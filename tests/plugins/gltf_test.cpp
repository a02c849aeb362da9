#include "model/formats/export.h"
#include "model/simulation/stance.h"
#include "plugins/gltf/thinned_keys.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace sandtable {
namespace {

BattlePtr smallFight() {
    return battleOf(QByteArray("<model name='m' height='2.5' file='") + ownSoldier + "'/>" +
                    soldier("Red", 3, -20, "model='m' heading='40' health='2'") +
                    soldier("Blue", 0, 5, "model='m' heading='180'") +
                    soldier("Blue", 9, 9, "variation='0.3'"));
}

Result<Diagnostics> exportTo(const QString& path, const BattlePtr& battle, FrameRange frames,
                             const Progress& progress = {}) {
    const Format& format = *formats().exporterFor(path).value();
    const std::shared_ptr<Record> options = format.options->create();
    format.options->field("terrain")->set(*options, false);
    return runExport(format,
                     {.battle = battle, .frames = frames, .target = path, .options = options.get()},
                     progress);
}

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
        const Figure& figure = *battle.armyOf(unit).look.figure;
        const Pose pose = poseOf(battle, frame, unit, restPose(*figure.model));
        std::vector<glm::mat4> nodes;
        for (const Node& node : figure.model->nodes) {
            nodes.push_back(
                (node.parent < 0 ? stanceOf(battle, frame, unit).matrix() : nodes[node.parent]) *
                pose[nodes.size()].matrix());
        }
        Model posed = *figure.model;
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
        ASSERT_TRUE(exportTo(folder.path(name), battle, {10, 250}));
        const ModelPtr model = formats().loadModel(folder.path(name)).value().model;
        ASSERT_EQ(model->clips.size(), 1U);
        EXPECT_NEAR(model->clips[0].seconds, 8, 1e-4);
        Playthrough play(battle);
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

TEST(Gltf, ACancelledExportLeavesTheEarlierOneWhole) {
    const Scratch folder;
    const QString path = folder.write("out.glb", "earlier");
    EXPECT_FALSE(exportTo(path, smallFight(), {0, 100}, [](double share) { return share < 0.5; }));
    EXPECT_EQ(folder.read("out.glb"), "earlier");
    EXPECT_EQ(folder.files(), QStringList{"out.glb"});
}

RC_GTEST_PROP(Gltf, ThinnedKeysStayWithinTheirTolerance, (const std::vector<std::int8_t>& pushes)) {
    gltf::ThinnedKeys<glm::vec3> keys(0.5F);
    std::vector<float> values{0};
    float speed = 0;
    for (const std::int8_t push : pushes) {
        speed += static_cast<float>(push) / 500;
        values.push_back(values.back() + speed);
    }
    for (const float value : values) {
        keys.add({value, 0, 0});
    }
    keys.finish();
    RC_ASSERT(keys.frames.back() == std::ssize(values) - 1);
    for (std::size_t key = 1; key < keys.frames.size(); ++key) {
        const int first = keys.frames[key - 1];
        for (int frame = first; frame <= keys.frames[key]; ++frame) {
            const float share =
                static_cast<float>(frame - first) / static_cast<float>(keys.frames[key] - first);
            RC_ASSERT(std::abs(glm::mix(keys.values[key - 1].x, keys.values[key].x, share) -
                               values[frame]) <= 0.501F);
        }
    }
}

TEST(Gltf, SteadyMotionNeedsTwoKeys) {
    gltf::ThinnedKeys<glm::vec3> keys(0.001F);
    for (int frame = 0; frame <= 100; ++frame) {
        keys.add({frame, 1, 2});
    }
    keys.finish();
    EXPECT_EQ(keys.frames, std::vector({0, 100}));
}

} // namespace
} // namespace sandtable
