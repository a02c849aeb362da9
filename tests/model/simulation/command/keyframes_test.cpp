#include "model/playback/seed_sweep.h"
#include "model/playback/tracks.h"
#include "model/presentation/unit_pose.h"
#include "model/simulation/animation/unit_signals.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using enum UnitState;

/// Two reds 10 m apart on the X axis, facing +Z.
QByteArray pair(const QByteArray& keys, const QByteArray& attributes = {}) {
    return "<placement name='Pair' team='Red' style='lineStraight' count='2' stepX='10' " +
           attributes + '>' + keys + "</placement>";
}

TEST(Keys, HoldFromTheirTimeAndASoldiersOwnHaveTheLastWord) {
    const Units units =
        after(89, pair("<key time='1' soldier='1' speed='1'/><key time='1' speed='10'/>"
                       "<key time='2' speed='2'/>"));
    EXPECT_NEAR(units.position[0].y, 29 / 30.0 * 4 + 10 + 2, 1e-3);
    EXPECT_NEAR(units.position[1].y, 29 / 30.0 * 4 + 1 + 2, 1e-3);
}

TEST(Keys, AnArmysKeyUndoesOnlyWhatItSetsOfASoldiersOwn) {
    const BattlePtr battle = battleOf(
        projectOf("<team name='Red'/><team name='Blue'/>" +
                  pair("<key time='1' soldier='1' speed='1' sight='7' team='Blue'/>"
                       "<key time='2' speed='2' range='5'/><key time='3' soldier='1' state='dead'/>"
                       "<key time='4' sight='9' state='idle' team='Red'/>")));
    const auto keyedAt = [&](int seconds) {
        const KeyedProperties keyed = battle->keyedPropertiesOf(1, 30 * seconds);
        return std::tuple(keyed.speed, keyed.sight, keyed.range, keyed.side, keyed.state);
    };
    EXPECT_EQ(keyedAt(2), std::tuple(2, 7, 5, 1, std::nullopt));
    EXPECT_EQ(keyedAt(3), std::tuple(2, 7, 5, 1, Dead));
    EXPECT_EQ(keyedAt(4), std::tuple(2, 9, 5, 0, Dead));
    EXPECT_EQ(battle->keyedPropertiesOf(0, 120).state, Idle);
    EXPECT_THAT(battle->timeline.sidesOf(1), testing::ElementsAre(0, 1));
    EXPECT_THAT(battle->timeline.sidesOf(1, 30, 119), testing::ElementsAre(1));
}

TEST(Keys, TurnAndStopAUnit) {
    const Units units = after(
        60, pair("<key soldier='0' heading='-90'/><key soldier='1' time='1' static='true'/>"));
    EXPECT_NEAR(units.position[0].x, -8, 1e-3);
    EXPECT_EQ(units.state[1], Idle);
    EXPECT_NEAR(units.position[1].y, 29 / 30.0 * 4, 1e-3);
}

TEST(Keys, ChangeSightAndRange) {
    const QByteArray content =
        pair("<key time='1' sight='60'/><key time='2' range='55'/>", "static='true'") +
        soldier("Blue", 0, 50, "static='true'");
    EXPECT_EQ(after(29, content).target[0], noUnit);
    EXPECT_EQ(after(59, content).target[0], 2);
    EXPECT_EQ(after(59, content).state[0], Idle);
    EXPECT_EQ(after(60, content).state[0], Attack);
}

TEST(Keys, ForceAStateUntilItIsFreed) {
    const QByteArray content =
        pair("<key state='idle'/><key time='1' state='attack'/><key time='2' state='free'/>");
    EXPECT_EQ(after(29, content).state[0], Idle);
    EXPECT_EQ(after(59, content).state[0], Attack);
    EXPECT_EQ(after(60, content).state[0], UnitState::Run);
    EXPECT_EQ(
        after(30, pair("<key state='run'/>") + soldier("Blue", 0, 9, "fireRate='0'")).state[0],
        UnitState::Run);
}

TEST(Keys, ATurncoatFightsHisComradeAndCountsForHisNewTeam) {
    const BattlePtr battle =
        battleOf(pair("<key time='1' soldier='1' team='Blue' protected='true'/>", "static='true'"));
    EXPECT_EQ(countSurvivors(*battle, frameAt(battle, 29)), Survivors({2, 0}));
    const Frame end = frameAt(battle, 300);
    EXPECT_EQ(countSurvivors(*battle, end), Survivors({0, 1}));
    EXPECT_EQ(end.units.killer[0], 1);
    EXPECT_EQ(end.units.health[1], 1);
    EXPECT_TRUE(trackRows(*battle, end).contains("300,1,Pair,Blue,"));

    AssetCache assets(formats());
    EXPECT_EQ(fightWithSeed(*battle->project, 1, assets)->survivors, Survivors({0, 1}));
}

TEST(Keys, KillOnTheirFrameForGood) {
    const QByteArray content = pair(
        "<key soldier='1' time='1' state='dead' protected='true'/><key time='2' state='free'/>");
    EXPECT_EQ(after(29, content).state[1], UnitState::Run);
    const Units units = after(90, content);
    EXPECT_EQ(units.state, std::vector({UnitState::Run, Dead}));
    EXPECT_EQ(units.diedOn[1], 30);
    EXPECT_EQ(units.killer[1], noUnit);
    EXPECT_EQ(after(0, pair("<key state='dead'/>")).state, std::vector({Dead, Dead}));
}

TEST(Keys, HidingChangesNothingButThePicture) {
    const QByteArray enemy = soldier("Blue", 5, 30, "health='5' seed='9'");
    const BattlePtr hidden = battleOf(pair("<key soldier='0' time='1' hidden='true'/>") + enemy);
    EXPECT_TRUE(frameAt(hidden, 300) == frameAt(battleOf(pair({}) + enemy), 300));
    EXPECT_GT(UnitPose(*hidden, frameAt(hidden, 29), 0).worldTransform().scale.x, 0);
    EXPECT_EQ(UnitPose(*hidden, frameAt(hidden, 30), 0).worldTransform().scale.x, 0);
}

TEST(Keys, MoveASoldierOnceButNotOntoForbiddenGround) {
    const Units units =
        after(60, walledTerrain(200, {{-50, 20}, {50, 20}}) +
                      pair("<key soldier='0' time='1' moveX='-7'/><key soldier='1' moveZ='20'/>",
                           "static='true'"));
    EXPECT_EQ(units.position[0], glm::vec2(-7, 0));
    EXPECT_NEAR(units.position[1].y, 17.5, 1);
}

TEST(Keys, OneForASoldierWhoIsNotThereIsAProblem) {
    const BattlePtr battle = battleOf(pair("<key soldier='2' state='dead'/>"));
    EXPECT_EQ(battle->problems.at(0).field, "soldier");
    EXPECT_EQ(countSurvivors(*battle, frameAt(battle, 1))[0], 2);
}

TEST(Signals, SayHowAUnitRunsAndAims) {
    const BattlePtr runner = battleOf(pair({}));
    const UnitSignals running = signalsOf(*runner, frameAt(runner, 60), 0);
    EXPECT_NEAR(running.distance, 8, 1e-3);
    EXPECT_EQ(running.speed, 4);
    EXPECT_FLOAT_EQ(running.time, 2);
    EXPECT_EQ(running.firing, 0);

    // Its chest is 10 m above the shooter's shoulder, and 10 m to his left.
    const BattlePtr battle =
        battleOf(soldier("Red", 0, 0, "static='true' turnRate='0'") +
                 soldier("Blue", 10, 0, "static='true' fireRate='0' altitude='10.324'"));
    const UnitSignals aiming = signalsOf(*battle, frameAt(battle, 1), 0);
    EXPECT_NEAR(aiming.aimYaw, 90, 0.01);
    EXPECT_NEAR(aiming.aimPitch, 45, 0.01);
    EXPECT_EQ(aiming.firing, 1);
    EXPECT_EQ(aiming.health, 1);
}

} // namespace
} // namespace sandtable
