#include "model/assets/mesh_edits.h"
#include "model/document/edits.h"
#include "model/document/examples.h"
#include "model/prepare/asset_cache.h"
#include "model/prepare/prepare_battle.h"
#include "model/presentation/building_pose.h"
#include "tests/support/acting.h"
#include "tests/support/curves.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

CollapsePiece slab(int member, PieceKind kind, glm::vec3 low, glm::vec3 high) {
    CollapsePiece piece{member, kind};
    const Mesh box = boxMesh(high - low);
    for (const std::uint32_t vertex : box.indices) {
        piece.corners.push_back(box.positions[vertex] + (low + high) / 2.0F);
    }
    return piece;
}

Bounds boundsAt(const Collapse& collapse, const CollapsePiece& piece, std::size_t index,
                float seconds) {
    Bounds bounds;
    for (const glm::vec3 corner : piece.corners) {
        bounds.add(collapse.motionOf(index, seconds) * glm::vec4(corner, 1));
    }
    return bounds;
}

TEST(Collapse, APieceFallsUnderGravityLiesOnTheFloorBelowAndGoesDownWithIt) {
    const CollapsePiece block = slab(1, PieceKind::Debris, {-0.5, 8, -0.5}, {0.5, 8.3, 0.5});
    Collapse collapse({{block, slab(2, PieceKind::Whole, {-6, 2.8, -6}, {6, 3, 6})},
                       [](glm::vec2) { return -1.0F; }});
    ASSERT_TRUE(collapse.advance({std::nullopt, 1, 20}, 30));
    EXPECT_EQ(collapse.motionOf(0, 1), glm::mat4(1));
    EXPECT_NEAR(boundsAt(collapse, block, 0, 1.8F).centre().y, 8.15 - 9.81 * 0.8 * 0.8 / 2, 0.1);
    EXPECT_NEAR(boundsAt(collapse, block, 0, 19).low.y, 3, 0.05);
    EXPECT_NEAR(boundsAt(collapse, block, 0, 30).low.y, -1, 0.05);

    // An edit takes the floor's fall away.
    ASSERT_TRUE(collapse.advance({std::nullopt, 1, std::nullopt}, 30));
    EXPECT_NEAR(boundsAt(collapse, block, 0, 30).low.y, 3, 0.05);
}

TEST(Collapse, AnotherColourOrAnUndoSimulatesNoDebrisAgain) {
    AssetCache assets(formats());
    Project village = openExample("village").value().project;
    addRecord(village,
              *projectOf("<model name='m'><material name='plaster'/></model>")
                   .all<ModelRecord>()[0]
                   ->children[0],
              at(village, "model/house").id);
    const auto prepared = [&](const Project& project) {
        return prepareBattle(std::make_shared<const Project>(project), assets);
    };
    const BattlePtr first = prepared(village);
    const BattlePtr green =
        prepared(with(village, "model/house/material/plaster/color", "#00ff00"));
    ASSERT_NE(first->buildings.all().front().structure, green->buildings.all().front().structure);
    const auto withFall = [&](int fallsOn) {
        Frame frame = frameAt(first, 0);
        frame.number = 30;
        frame.parts[1].fallsOn = fallsOn;
        return frame;
    };
    CollapseCache collapses;
    const auto simulates = [&](const BattlePtr& battle, int fallsOn) {
        collapses.setDeadline(QDeadlineTimer(0));
        collapses.of(*battle, withFall(fallsOn), battle->buildings.all().front());
        const bool hasMissed = collapses.takeMiss();
        collapses.setDeadline(QDeadlineTimer::Forever);
        collapses.of(*battle, withFall(fallsOn), battle->buildings.all().front());
        collapses.trim();
        return hasMissed;
    };
    EXPECT_TRUE(simulates(first, 5));
    EXPECT_FALSE(simulates(green, 5));
    EXPECT_TRUE(simulates(first, 9));
    EXPECT_TRUE(simulates(prepared(with(village, "terrain/height", "19")), 5));
    EXPECT_FALSE(simulates(first, 5));
}

TEST(Collapse, TheVillagesRubbleLiesNeitherInTheAirNorUnderTheGroundHoweverItIsReached) {
    const BattlePtr battle = battleOf(openExample("village").value().project);
    const BuildingInstance& inn = battle->buildings.all().front();
    const CompiledStructure::MergedModel& wreck = inn.structure->wrecked;
    CollapseCache followed;
    SequentialRunner play(battle);
    playFor(play, 40, [&](const Frame& frame) { followed.of(*battle, frame, inn); });
    const BuildingPose building(*battle, play.frame(), inn);
    const PosedModel pose = building.posedModel(wreck, followed);
    CollapseCache jumped;
    EXPECT_EQ(building.posedModel(wreck, jumped).nodes, pose.nodes);

    std::vector<Bounds> boxes(wreck.ofNode.size());
    std::vector<float> clearances(boxes.size(), 100);
    for (std::size_t mesh = 0; mesh < pose.meshes.size(); ++mesh) {
        const Mesh& own = pose.model->meshes[mesh];
        for (const glm::vec3 vertex :
             pose.meshes[mesh].isShown ? own.positions : std::vector<glm::vec3>()) {
            const glm::vec3 point = inn.toWorld(pose.nodes[own.node] * glm::vec4(vertex, 1));
            boxes[own.node].add(point);
            clearances[own.node] =
                std::min(clearances[own.node], point.y - battle->ground.heightAt(onGround(point)));
        }
    }
    int fallen = 0;
    int heaped = 0;
    for (std::size_t node = 0; node < boxes.size(); ++node) {
        if (boxes[node].isEmpty() || wreck.ofNode[node].kind != PieceKind::Debris) {
            continue;
        }
        ++fallen;
        heaped += clearances[node] > 0.3F ? 1 : 0;
        EXPECT_GT(clearances[node], -0.15) << node;
        const auto carries = [&](const Bounds& other) {
            return other.low.y < boxes[node].centre().y && &other != &boxes[node] &&
                   boxesOverlap(other, boxes[node].low - 0.05F, boxes[node].high + 0.05F);
        };
        EXPECT_TRUE(clearances[node] < 0.08 || std::ranges::any_of(boxes, carries)) << node;
    }
    EXPECT_GT(fallen, 50);
    EXPECT_GT(heaped, fallen / 5);
}

} // namespace
} // namespace sandtable
