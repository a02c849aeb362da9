#include "model/playback/sequential_runner.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

using enum UnitState;

TEST(Flight, AFlyerCrossesNoGoAreasAndHeadsWithoutTouchingThem) {
    const BattlePtr battle =
        battleOf(walledTerrain(200, {{-100, 0}, {100, 0}}) +
                 soldier("Red", 0, -20, "altitude='12'") + soldier("Red", 0, -10, "static='true'"));
    const Units units = frameAt(battle, 300).units;
    EXPECT_EQ(units.position[0].x, 0);
    EXPECT_NEAR(units.position[0].y, 20, 0.01);
    EXPECT_EQ(units.y[0], 12);
}

TEST(Flight, ItKeepsAboveHillsAndWithinItsClimbRate) {
    const BattlePtr battle =
        battleOf("<terrain hills='70' height='14'/>" +
                 soldier("Red", 0, -95, "altitude='15' speed='9' climbRate='2'"));
    SequentialRunner play(battle);
    std::vector<float> heights{play.frame().units.y[0]};
    for (int number = 1; number <= 600; ++number) {
        const Units& units = play.advanceTo(number).units;
        ASSERT_LE(std::abs(units.y[0] - heights.back()), 2.001 / 30);
        ASSERT_NEAR(units.y[0] - battle->ground.heightAt(units.position[0]), 15, 8);
        heights.push_back(units.y[0]);
    }
    EXPECT_GT(std::ranges::max(heights) - std::ranges::min(heights), 2);
}

TEST(Flight, KeysMakeItTakeOffAndLand) {
    const BattlePtr battle =
        battleOf("<placement count='1' altitude='10' climbRate='2'><key altitude='0'/>"
                 "<key time='1' altitude='10'/><key time='8' altitude='0'/></placement>");
    EXPECT_EQ(frameAt(battle, 29).units.y[0], 0);
    EXPECT_NEAR(frameAt(battle, 89).units.y[0], 4, 1e-3);
    EXPECT_EQ(frameAt(battle, 200).units.y[0], 10);
    EXPECT_EQ(frameAt(battle, 400).units.y[0], 0);
}

TEST(Flight, AWalkerWhoIsKeyedAloftCrossesAWallAndLandsBeyondIt) {
    const BattlePtr battle = battleOf(
        walledTerrain(200, {{-100, 0}, {100, 0}}) +
        "<placement name='P' team='Red' style='grid' count='1' z='-10'><key time='1' altitude='3'/>"
        "<key time='2.1' altitude='0'/><order kind='charge' time='1'><waypoint "
        "z='30'/></order></placement>");
    EXPECT_TRUE(battle->problems.empty());
    EXPECT_GT(frameAt(battle, 88).units.altitude[0], 1);
    const Units units = frameAt(battle, 400).units;
    EXPECT_NEAR(units.position[0].y, 30, 2);
    EXPECT_EQ(units.altitude[0], 0);
}

TEST(Flight, RangeAndAimAreInThreeDimensions) {
    const BattlePtr battle = battleOf(soldier("Red", 0, -30, "altitude='12' damage='0.25'") +
                                      soldier("Blue", 0, 0, "static='true' fireRate='0'"));
    const Units units = frameAt(battle, 200).units;
    EXPECT_EQ(units.state[0], Attack);
    EXPECT_NEAR(units.position[0].y, -9, 0.15); // 9, 12, 15.
    EXPECT_LT(units.pitch[0], -30);
    EXPECT_EQ(frameAt(battle, 600).units.killer[1], 0);
}

TEST(Flight, OneThatIsShotDownFallsFreely) {
    const BattlePtr battle =
        battleOf(soldier("Red", 0, 0, "altitude='10' static='true' fireRate='0'") +
                 soldier("Blue", 0, 8, "spread='0' heading='180'"));
    const Units end = frameAt(battle, 200).units;
    ASSERT_EQ(end.killer[0], 1);
    EXPECT_EQ(end.y[0], 0);
    EXPECT_NEAR(frameAt(battle, end.diedOn[0] + 30).units.y[0], 10 - 9.81 / 2, 0.2);
}

TEST(Flight, ASwordsmanIgnoresWhatHeCannotReach) {
    const BattlePtr battle =
        battleOf(soldier("Red", 0, 0, "range='1'") +
                 soldier("Blue", 3, 0, "altitude='10' static='true' fireRate='0'") +
                 soldier("Blue", 0, 20, "static='true' fireRate='0'"));
    EXPECT_EQ(frameAt(battle, 1).units.target[0], 2);
    EXPECT_EQ(frameAt(battle, 600).units.state, std::vector({Idle, Idle, Dead}));
}

} // namespace
} // namespace sandtable
