#include "model/battle/body_points.h"
#include "model/playback/sequential_runner.h"
#include "model/simulation/spatial/occluders.h"
#include "model/simulation/spatial/spatial_entry.h"
#include "model/simulation/stepper.h"
#include "tests/support/fixtures.h"
#include "tests/support/machines.h"
#include "tests/support/structures.h"

#include <gtest/gtest.h>

#include <random>

namespace sandtable {
namespace {

TEST(Occluders, TheCacheCullsOnlyHiddenPointsAndMostOfThem) {
    const BattlePtr battle = battleOf(
        "<structure name='S'><slot name='w' position='1 0 2'><variant part='w'/></slot></structure>"
        "<part name='w'><volume size='10 3 0.4' position='0 1.5 0'/></part>"
        "<building name='B' structure='S' x='3' z='-2' heading='25'/>");
    const BuildingSet& buildings = battle->buildings;
    const Occluders occluders = occludersOf(buildings);
    std::mt19937 rng(1);
    const auto anywhere = [&] {
        std::uniform_real_distribution<float> within(-15, 15);
        return glm::vec3{within(rng), 2 + within(rng) / 8, within(rng)};
    };
    int hidden = 0;
    int culled = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        const glm::vec3 eye = anywhere();
        const glm::vec3 point = anywhere();
        OcclusionCache occlusion(eye);
        occlusion.add(occluders.back().value());
        const bool isHidden =
            buildings.firstHit(eye, point, {buildings.initialParts()}).part != noPart;
        ASSERT_TRUE(isHidden || !occlusion.hides(point));
        hidden += isHidden ? 1 : 0;
        culled += occlusion.hides(point) ? 1 : 0;
    }
    EXPECT_GT(culled, hidden * 8 / 10);
}

TEST(Occluders, TargetsAmongWallsEqualAScanOfAllPairs) {
    QByteArray text = wallOf().replace("holed='true'", "") +
                      "<placement name='R' team='Red' count='250' width='60' depth='20' z='-12' "
                      "retarget='0' damage='0' variation='0.9'/>"
                      "<placement name='B' team='Blue' count='250' width='60' depth='20' z='12' "
                      "retarget='0' damage='0' variation='0.9' heading='180'/>";
    for (int wall = 0; wall < 12; ++wall) {
        text += QString("<building name='W%1' structure='wall' x='%2' z='%3' heading='%4'/>")
                    .arg(wall)
                    .arg(wall % 6 * 11 - 27)
                    .arg(wall / 6 * 9 - 6)
                    .arg(wall * wall % 40)
                    .toLatin1();
    }
    const BattlePtr battle = battleOf(text);
    SequentialRunner play(battle);
    int passedOver = 0;
    for (const int number : {0, 30, 90}) {
        const Frame was = play.advanceTo(number);
        const Units& next = play.advanceTo(number + 1).units;
        for (UnitNumber unit = 0; unit < 500; ++unit) {
            std::pair nearest(squared(40), 500);
            std::pair seen = nearest;
            for (const UnitNumber other : battle->batches[unit < 250 ? 1 : 0].units()) {
                const std::pair rank(
                    squaredLength(was.units.position[other] - was.units.position[unit]), other);
                nearest = std::min(nearest, rank);
                if (rank < seen &&
                    battle->buildings
                            .firstHit(shoulderOf(*battle, was.units, unit),
                                      chestOf(*battle, was.units, other), was.intactParts())
                            .part == noPart) {
                    seen = rank;
                }
            }
            ASSERT_EQ(next.target[unit], seen.second == 500 ? noUnit : seen.second) << unit;
            passedOver += seen != nearest ? 1 : 0;
        }
    }
    EXPECT_GT(passedOver, 300);
}

} // namespace
} // namespace sandtable
