#include "model/animation/baked_skin.h"
#include "model/presentation/particles.h"
#include "model/presentation/projectiles.h"
#include "tests/support/tactics.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

BattlePtr archerWith(const QByteArray& model) {
    return tacticalBattle("<model name='m' file=':/examples/arrow.glb' " + model +
                          "/><area name='G' z='60' radius='1'/>" +
                          block("A", "", 1, 1, {0, 0}, 0,
                                "projectile='m' projectileLength='1.2' ballistic='true' "
                                "shotSpeed='30' range='80' fireRate='0.1'",
                                "<order kind='shoot' area='G'/><order kind='hold' time='11'/>"));
}

/// The middle of the vertices of the arrow's steel head, and of its feathers, in the world.
std::pair<glm::vec3, glm::vec3> headAndFeathersOf(const PlacedProjectile& arrow) {
    const Model& model = *arrow.bakedSkin->model;
    const std::vector<glm::vec3> points = posedPositions(model, Clip(), 0);
    std::map<QString, Bounds> byMaterial;
    std::size_t next = 0;
    for (const Mesh& mesh : model.meshes) {
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            byMaterial[model.materials[mesh.material].name].add(arrow.transform.matrix() *
                                                                glm::vec4(points[next++], 1));
        }
    }
    return {byMaterial.at("steel").centre(), byMaterial.at("feather").centre()};
}

TEST(Projectiles, AnArrowPointsAlongItsArcWhicheverWayItWasModelled) {
    for (const char* model :
         {"", "up='+y' facing='-z'", "up='+z' facing='+x'", "up='+y' facing='+x'"}) {
        const BattlePtr battle = archerWith(model);
        int flying = 0;
        SequentialRunner play(battle);
        playFor(play, 15, [&](const Frame& frame) {
            EXPECT_TRUE(particlesOf(*battle, frame).empty());
            if (frame.shots.size() == 1 && !frame.shots[0].hasEnded && frame.shots[0].flown > 10) {
                const auto [head, feathers] =
                    headAndFeathersOf(projectilesOf(*battle, frame).at(0));
                EXPECT_GT(glm::dot(glm::normalize(head - feathers),
                                   glm::normalize(frame.shots[0].course())),
                          0.999);
                EXPECT_LT(glm::distance(head, frame.shots[0].position), 0.1);
                EXPECT_NEAR(glm::distance(head, feathers), 1.03, 0.05);
                ++flying;
            }
        });
        EXPECT_GT(flying, 30) << model;
    }
}

TEST(Projectiles, AnArrowSticksInTheGroundForAWhile) {
    const BattlePtr battle = archerWith({});
    const std::vector<PlacedProjectile> stuck = projectilesOf(*battle, frameAt(battle, 480));
    ASSERT_FALSE(stuck.empty());
    const auto [head, feathers] = headAndFeathersOf(stuck.front());
    EXPECT_LT(head.y, 0);
    EXPECT_GT(feathers.y, 0.2);
    EXPECT_NEAR(head.z, 60, 10);
    EXPECT_TRUE(projectilesOf(*battle, frameAt(battle, 1500)).empty());
}

} // namespace
} // namespace sandtable
