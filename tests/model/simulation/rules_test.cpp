#include "model/geometry/heading.h"
#include "model/playback/sequential_runner.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

// One or two units at a time, against figures worked out from the rules. A step is 1/30 s.
namespace sandtable {
namespace {

using enum UnitState;

const QByteArray unarmed = "static='true' fireRate='0' ";

TEST(Target, IsTheNearestInSightAndTheLowerNumberOnATie) {
    const QByteArray enemies = soldier("Blue", 30, 0, unarmed) + soldier("Blue", -30, 0, unarmed);
    EXPECT_EQ(after(0, soldier("Red", 0, 0) + enemies).target[0], noUnit);
    EXPECT_EQ(after(1, soldier("Red", 0, 0) + enemies).target[0], 1);
    EXPECT_EQ(after(1, soldier("Red", -1, 0) + enemies).target[0], 2);
    EXPECT_EQ(after(1, soldier("Red", 0, 0, "sight='29.9'") + enemies).target[0], noUnit);
}

TEST(Target, IsChosenAfreshInWholeFramesWithHalvesUp) {
    EXPECT_EQ(battleOf(soldier("Red", 0, 0))->batches[0].stats.retargetSteps, 8);
    EXPECT_EQ(battleOf(soldier("Red", 0, 0, "retarget='0'"))->batches[0].stats.retargetSteps, 1);
}

TEST(Target, IsReplacedAtOnceWhenItDies) {
    SequentialRunner play(battleOf(soldier("Red", 0, 0, "static='true' retarget='100' spread='0'") +
                                   soldier("Blue", 0, 5, unarmed) +
                                   soldier("Blue", 0, -9, unarmed)));
    while (play.frame().units.isAlive(1) && play.frame().number < 90) {
        play.advanceTo(play.frame().number + 1);
    }
    EXPECT_EQ(play.advanceTo(play.frame().number + 1).units.target[0], 2);
}

TEST(Moving, FollowsThePlacementsHeadingAtItsSpeed) {
    const Units units = after(30, soldier("Red", 0, 0, "heading='90' speed='3'"));
    EXPECT_EQ(units.state[0], UnitState::Run);
    EXPECT_NEAR(units.position[0].x, 3, 1e-4);
    EXPECT_EQ(units.position[0].y, 0);
}

TEST(Moving, TurnsTheShortWayAtItsTurnRate) {
    const QByteArray pair = soldier("Red", 0, 0, unarmed + "heading='170' turnRate='90'") +
                            soldier("Blue", -10, 0, unarmed);
    EXPECT_NEAR(after(10, pair).heading[0], -160, 1e-3);
    EXPECT_EQ(after(40, pair).heading[0], -90);
}

TEST(Moving, StopsAtTheEdgeUnlessItPursues) {
    const QByteArray far = soldier("Blue", 0, 0, unarmed);
    const Units stuck = after(90, soldier("Red", 0, 98, "pursue='false'") + far);
    EXPECT_EQ(stuck.position[0], glm::vec2(0, 100));
    EXPECT_EQ(stuck.state[0], Idle);
    const Units hunter = after(90, soldier("Red", 0, 98) + far);
    EXPECT_LT(hunter.position[0].y, 95);
    EXPECT_EQ(hunter.target[0], noUnit);
}

TEST(Moving, EndsOnceNoEnemyLives) {
    const BattlePtr battle =
        battleOf(soldier("Red", 0, 0, "spread='0'") + soldier("Blue", 0, 10, unarmed));
    const Frame end = frameAt(battle, 90);
    EXPECT_EQ(end.units.state, std::vector({Idle, Dead}));
    EXPECT_EQ(winnerOf(*battle, end), 0);
}

TEST(Sidestep, TurnsAwayFromAStandingFriendByStrengthOverDistance) {
    const QByteArray runner = soldier("Red", 0, 0);
    EXPECT_NEAR(after(1, runner + soldier("Red", 3, 4, unarmed)).heading[0], -6, 1e-4);
    EXPECT_NEAR(after(1, runner + soldier("Red", -3, 4, unarmed)).heading[0], 6, 1e-4);
    EXPECT_EQ(after(1, runner + soldier("Red", 4, 3, unarmed)).heading[0], 0) << "outside 45°";
    EXPECT_EQ(after(1, runner + soldier("Red", 0, 14, unarmed)).heading[0], 0)
        << "beyond sight / 3";
    EXPECT_EQ(after(2, runner + soldier("Red", 3, 4)).heading[0], 0)
        << "the friend runs the same way";
}

TEST(State, RangeCountsAsAtLeastOneAndAHalfTimesTheRadii) {
    const QByteArray brawler = soldier("Red", 0, 0, "range='0'");
    EXPECT_EQ(after(1, brawler + soldier("Blue", 0, 1.19, unarmed)).state[0], Attack);
    EXPECT_EQ(after(1, brawler + soldier("Blue", 0, 1.21, unarmed)).state[0], UnitState::Run);
}

TEST(State, AnAttackingFriendBlocksButNotOnTheFirstStepNorIfStatic) {
    const auto queue = [](const QByteArray& front) {
        return soldier("Red", 0, 0, "sidestep='0' range='5'") + soldier("Red", 0, 0.7, front) +
               soldier("Blue", 0, 15, unarmed);
    };
    EXPECT_EQ(after(1, queue("damage='0'")).state[0], UnitState::Run);
    EXPECT_EQ(after(2, queue("damage='0'")).state[0], Idle);
    EXPECT_EQ(after(2, queue("damage='0' static='true'")).state[0], UnitState::Run);
}

TEST(Push, IsHalfTheOverlapOrAllOfItAgainstAStaticBody) {
    const QByteArray still = "speed='0'";
    const Units shared = after(1, soldier("Red", 0, 0, still) + soldier("Red", 0.7, 0, still));
    EXPECT_NEAR(shared.position[0].x, -0.05, 1e-4);
    EXPECT_NEAR(shared.position[1].x, 0.75, 1e-4);
    const Units alone = after(1, soldier("Red", 0, 0, still) + soldier("Red", 0.7, 0, unarmed));
    EXPECT_NEAR(alone.position[0].x, -0.1, 1e-4);
    EXPECT_EQ(alone.position[1].x, 0.7F);
}

TEST(Push, PartsCoincidentBodiesAtTenRadiiASecond) {
    const Units units =
        after(1, soldier("Red", 0, 0, "speed='0'") + soldier("Red", 0, 0, "speed='0'"));
    EXPECT_NEAR(glm::length(units.position[0]), 4.0 / 30, 1e-4);
    EXPECT_EQ(units.position[0], -units.position[1]);
}

TEST(Fire, KeepsItsRateEvenAboveTheFrameRate) {
    for (const int rate : {2, 100}) {
        const QByteArray gunner =
            "static='true' fireJitter='0' spread='0' shotSpeed='600' fireRate='" +
            QByteArray::number(rate) + "'";
        const Units units = after(300, soldier("Red", 0, 0, gunner) +
                                           soldier("Blue", 0, 10, unarmed + "health='5000'"));
        EXPECT_NEAR(5000 - units.health[1], 10 * rate, 1);
    }
}

TEST(Fire, WaitsUntilItFacesItsTarget) {
    const auto survives = [](const QByteArray& heading) {
        return after(90, soldier("Red", 0, 0, "static='true' turnRate='0' spread='0' " + heading) +
                             soldier("Blue", 0, 10, unarmed))
            .isAlive(1);
    };
    EXPECT_FALSE(survives("heading='9'"));
    EXPECT_TRUE(survives("heading='11'"));
}

TEST(Fire, StaysWithinItsCone) {
    const QByteArray gunner = "static='true' fireRate='600' spread='5' damage='0' bodyHeight='10'";
    const Frame frame = frameAt(battleOf(soldier("Red", 0, 0, gunner) +
                                         soldier("Blue", 0, 14, unarmed + "bodyHeight='13'")),
                                5);
    float widest = 0;
    for (const Shot& shot : frame.shots) {
        widest = std::max(widest, std::acos(shot.direction.z) / radiansPerDegree);
    }
    EXPECT_GT(widest, 4.5);
    EXPECT_LE(widest, 5.01);
}

TEST(Shots, NeverTunnelAndEndWithTheirLife) {
    const auto survives = [](const QByteArray& shot) {
        return after(90, soldier("Red", 0, 0, "static='true' spread='0' " + shot) +
                             soldier("Blue", 0, 10, unarmed))
            .isAlive(1);
    };
    EXPECT_FALSE(survives("shotSpeed='50000'"));
    EXPECT_FALSE(survives("shotSpeed='20' shotLife='0.49'"));
    EXPECT_TRUE(survives("shotSpeed='20' shotLife='0.47'"));
}

TEST(Shots, PassThroughFriendsUnlessFriendlyFireIsOn) {
    const QByteArray file = soldier("Red", 0, 0, "static='true' spread='0' fireJitter='0'") +
                            soldier("Red", 0, 3, unarmed + "health='9'") +
                            soldier("Blue", 0, 6, unarmed + "health='9'");
    EXPECT_EQ(after(34, file).health[1], 9);
    EXPECT_LT(after(34, file).health[2], 9);
    EXPECT_LT(after(34, file, "friendlyFire='true'").health[1], 9);
    EXPECT_EQ(after(34, file, "friendlyFire='true'").health[2], 9);
}

TEST(Shots, LandTogetherSoThatBothDuellistsCanFall) {
    const QByteArray quick = "static='true' spread='0' fireRate='100' shotSpeed='600' ";
    EXPECT_EQ(after(1, soldier("Red", 0, 0, quick) + soldier("Blue", 0, 5, quick + "heading='180'"))
                  .state,
              std::vector({Dead, Dead}));
}

TEST(Variation, SpreadsSpeedAndSizeByItsShare) {
    const BattlePtr battle = battleOf("<placement count='300' width='90' variation='0.25'/>");
    const UnitConstants& constants = battle->constants;
    EXPECT_NEAR(std::ranges::min(frameAt(battle, 1).units.speed), 3, 0.05);
    EXPECT_NEAR(std::ranges::max(frameAt(battle, 1).units.speed), 5, 0.05);
    EXPECT_NEAR(std::ranges::max(constants.size), 1.25, 0.02);
}

} // namespace
} // namespace sandtable
