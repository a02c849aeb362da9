#include "model/geometry/heading.h"
#include "model/placement/order.h"
#include "model/placement/placement.h"
#include "model/playback/sequential_runner.h"
#include "model/playback/unengaged_armies.h"
#include "model/simulation/first_frame.h"
#include "model/simulation/formation/formation.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using enum UnitState;
using testing::Each;
using testing::HasSubstr;

constexpr int second = 30;

/// A hundred in a square of 18 m round (0, -50), facing +Z.
QByteArray square(const QByteArray& children, const QByteArray& attributes = {}) {
    return "<placement name='Square' team='Red' style='grid' count='100' width='18' spacing='2' "
           "z='-50' " +
           attributes + '>' + children + "</placement>";
}

QByteArray dummyAt(double x, double z) {
    return soldier("Blue", x, z, "static='true' fireRate='0' health='1e9'");
}

float metresFrom(glm::vec2 point, const BattlePtr& battle, const Frame& frame) {
    return glm::distance(point, centroidOf(*battle, frame, 0));
}

/// The most by which the distance between any two of the square has changed.
float distortion(const BattlePtr& battle, const Frame& frame) {
    float most = 0;
    for (int a = 0; a < 100; ++a) {
        for (int b = 0; b < a; ++b) {
            const std::vector<Spot>& start = battle->constants.start;
            most = std::max(
                most, std::abs(glm::distance(frame.units.position[a], frame.units.position[b]) -
                               glm::distance(start[a].position, start[b].position)));
        }
    }
    return most;
}

TEST(Orders, AHoldingArmyFightsWithoutMovingUntilItAdvances) {
    const BattlePtr battle =
        battleOf(square("<order kind='hold'/><order kind='advance' time='5' heading='90'/>",
                        "sight='12' range='10'") +
                 dummyAt(-18, -50));
    const Frame held = frameAt(battle, 5 * second - 1);
    EXPECT_EQ(held.units.position, firstFrame(*battle).units.position);
    EXPECT_GT(std::ranges::count(held.units.state, Attack), 0);
    EXPECT_NEAR(frameAt(battle, 10 * second).units.position[9].x, 9 + 5 * 4, 1.5);
}

TEST(Orders, WaypointsAreFollowedInFormationWhichWheelsToFaceThem) {
    const BattlePtr battle = battleOf(
        square("<order kind='follow'><waypoint x='0' z='0'/><waypoint x='60' z='0'/></order>",
               "variation='0.1'"));
    SequentialRunner play(battle);
    float nearestToTheCorner = 1e9;
    for (int number = second; number <= 55 * second; number += second / 2) {
        const Frame& frame = play.advanceTo(number);
        nearestToTheCorner = std::min(nearestToTheCorner, metresFrom({0, 0}, battle, frame));
        ASSERT_LT(distortion(battle, frame), 2) << "frame " << number;
    }
    EXPECT_LT(nearestToTheCorner, 3);
    EXPECT_LT(metresFrom({60, 0}, battle, play.frame()), 1);
    EXPECT_THAT(play.frame().units.state, Each(Idle));
    EXPECT_THAT(play.frame().units.heading, Each(testing::FloatNear(90, 5)));
}

TEST(Orders, AFormationGetsRoundAUShapedWallAndFormsUpAgain) {
    const BattlePtr battle =
        battleOf(walledTerrain(200, {{-30, -30}, {-30, 10}, {30, 10}, {30, -30}}) +
                 square("<order kind='follow'><waypoint z='60'/></order>"));
    const Frame frame = frameAt(battle, 80 * second);
    EXPECT_LT(metresFrom({0, 60}, battle, frame), 2);
    EXPECT_EQ(std::ranges::count_if(frame.units.position, [](glm::vec2 at) { return at.y > 40; }),
              100);
    EXPECT_THAT(frame.units.state, Each(Idle));
}

TEST(Orders, OnTheMarchNobodyTurnsAsideForAnEnemyOutOfRange) {
    const BattlePtr battle =
        battleOf(square("<order kind='follow'><waypoint z='90'/></order>") + dummyAt(30, 0));
    const Frame frame = frameAt(battle, 15 * second);
    EXPECT_EQ(frame.units.target[9], 100);
    EXPECT_LT(distortion(battle, frame), 1);
}

TEST(Orders, AChargeRunsPastOtherEnemiesAtItsOwn) {
    const QByteArray enemies = dummyAt(0, -10) +
                               "<placement name='Far' team='Blue' count='10' x='70' z='-50' "
                               "width='8' depth='8' static='true' damage='0'/>";
    const BattlePtr battle = battleOf(square("<order kind='charge' target='Far'/>") + enemies);
    const Frame frame = frameAt(battle, 20 * second);
    EXPECT_EQ(countSurvivors(*battle, frame), Survivors({100, 1}));
    EXPECT_EQ(frame.units.health[100], 1e9F);

    const BattlePtr atAPoint =
        battleOf(square("<order kind='charge'><waypoint x='-60' z='30'/></order>"));
    EXPECT_LT(metresFrom({-60, 30}, atAPoint, frameAt(atAPoint, 28 * second)),
              2); // 100 m at 4 m/s.
}

TEST(Orders, AChargePushesThroughAFriendlyLine) {
    const BattlePtr battle = battleOf(square("<order kind='charge'><waypoint z='40'/></order>") +
                                      "<placement team='Red' style='lineStraight' count='200' "
                                      "ranks='2' x='-45' stepX='0.9'><order/></placement>");
    EXPECT_LT(metresFrom({0, 40}, battle, frameAt(battle, 35 * second)), 3);
}

TEST(Orders, ARetreatBreaksOffAndHoldsWhereItBegan) {
    const BattlePtr battle = battleOf(square("<order kind='retreat' time='12'/>") + dummyAt(0, 5));
    EXPECT_GT(std::ranges::count(frameAt(battle, 12 * second - 1).units.state, Attack), 5);
    EXPECT_EQ(std::ranges::count(frameAt(battle, 12 * second).units.state, Attack),
              1); // The dummy.
    const Frame frame = frameAt(battle, 35 * second);
    EXPECT_LT(metresFrom({0, -50}, battle, frame), 2);
    EXPECT_THAT(frame.units.state, Each(Idle));
}

TEST(Orders, ARoutSpreadsOverASecondOrSoAndFleesBackwards) {
    const BattlePtr battle =
        battleOf(square("<order kind='hold'/><order kind='rout' time='2'/>") + dummyAt(0, -35));
    const auto fleeing = [&](int frame) {
        return std::ranges::count(frameAt(battle, frame).units.state, UnitState::Run);
    };
    EXPECT_EQ(fleeing(2 * second - 1), 0);
    EXPECT_NEAR(static_cast<double>(fleeing(2 * second + 22)), 50, 20);
    EXPECT_EQ(fleeing(5 * second), 100);
    EXPECT_LT(centroidOf(*battle, frameAt(battle, 10 * second), 0).y, -70);
}

TEST(Orders, ARoutFleesFromWhereTheArmyHasTurnedToLook) {
    const BattlePtr battle =
        battleOf(square("<order kind='advance' heading='90'/><order kind='rout' time='5'/>"));
    EXPECT_LT(centroidOf(*battle, frameAt(battle, 15 * second), 0).x, -5);
}

TEST(Orders, NobodyWaitsForThoseWhoCannotComeOrForRoomThatIsNotThere) {
    const QByteArray stuck = "<key soldier='3' state='idle'/><mix unit='Gun' weight='0.5'/>";
    for (const QByteArray kind : {"follow", "charge", "retreat"}) {
        const BattlePtr battle = battleOf(
            "<unit name='Gun' static='true'/>" +
            square("<order kind='" + kind +
                   "'><waypoint x='0' z='-100'/><waypoint x='0' z='30'/></order>" + stuck));
        const Frame frame = frameAt(battle, 75 * second);
        EXPECT_TRUE(frame.formations[0].isDone) << kind.toStdString();
        EXPECT_GT(frame.units.position[0].y, 15) << kind.toStdString();
    }
}

TEST(Orders, ARoutAtLossesStartsOnceAndALaterOrderRallies) {
    const BattlePtr battle = battleOf(
        square("<order kind='hold'/><order kind='rout' losses='0.02'/><order kind='hold' time='8'/>"
               "<key soldier='0' time='1' state='dead'/><key soldier='1' time='3' state='dead'/>"));
    const auto inForce = [&](int frame) {
        return commandOf(*battle, frameAt(battle, frame).formations[0], 0)->kind;
    };
    EXPECT_EQ(inForce(3 * second), OrderKind::Hold);
    EXPECT_EQ(inForce(3 * second + 1), OrderKind::Rout);
    EXPECT_EQ(inForce(9 * second), OrderKind::Hold);
}

TEST(Orders, AWaypointThatCannotBeReachedIsAProblemAndIsPassedOver) {
    const BattlePtr battle = battleOf(
        walledTerrain(200, {{-100, 20}, {100, 20}}) +
        square("<order kind='follow'><waypoint x='500'/><waypoint z='20'/><waypoint z='60'/>"
               "<waypoint x='30' z='-50'/></order>"));
    ASSERT_EQ(battle->problems.size(), 3U);
    const auto waypoints = battle->project->all<Placement>()[0]->all<Order>()[0]->all<Waypoint>();
    int index = 0;
    for (const char* cause : {"off the terrain", "no-go area", "no way leads"}) {
        EXPECT_EQ(battle->problems[index].record, waypoints[index]->id);
        EXPECT_THAT(battle->problems[index++].message.toStdString(), HasSubstr(cause));
    }
    EXPECT_LT(metresFrom({30, -50}, battle, frameAt(battle, 20 * second)), 1);
}

TEST(Orders, OneWithNowhereToGoIsAProblemAndHolds) {
    for (const QByteArray order :
         {"kind='follow'", "kind='charge'", "kind='charge' target='Square'",
          "kind='charge' target='Nobody'"}) {
        const BattlePtr battle = battleOf(square("<order " + order + "/>"));
        EXPECT_EQ(battle->problems.size(), 1U) << order.toStdString();
        EXPECT_THAT(frameAt(battle, second).units.state, Each(Idle));
    }
}

TEST(Contacts, ARiverWithoutAFordIsNamedAsTheCause) {
    const auto problemsAt = [](const QByteArray& depth) {
        return findUnengagedArmies(
            battleOf(soldier("Red", 0, -20, "melee='true' range='1.5'") +
                         soldier("Blue", 0, 20, "heading='180' melee='true' range='1.5'") +
                         "<water><controlPoint x='-120'/><controlPoint depth='" + depth +
                         "'/><controlPoint x='120'/></water>",
                     "frames='400'"));
    };
    ASSERT_EQ(problemsAt("2").size(), 2U);
    EXPECT_TRUE(problemsAt("2")[0].message.contains("for a ford"));
    EXPECT_TRUE(problemsAt("0.5").empty());
}

TEST(Contacts, OnlyAnArmyThatNeitherSeesNorIsSeenIsFlagged) {
    const QByteArray blind = soldier("Blue", 0, 30, "static='true' sight='0'");
    const BattlePtr battle =
        battleOf(square({}) + blind + soldier("Blue", 95, -95, "static='true'"), "frames='400'");
    const Diagnostics problems = findUnengagedArmies(battle);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].record, battle->armies[2].placement);
    EXPECT_TRUE(findUnengagedArmies(battleOf(square({}))).empty());
}

} // namespace
} // namespace sandtable
