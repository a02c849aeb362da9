#include "model/battle/difference.h"
#include "model/document/examples.h"
#include "model/playback/sequential_runner.h"
#include "model/playback/tracks.h"
#include "model/prepare/prepare_battle.h"
#include "model/presentation/building_pose.h"
#include "tests/support/curves.h"
#include "tests/support/machines.h"
#include "tests/support/playback.h"
#include "tests/support/program.h"
#include "tests/support/structures.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <QJsonArray>

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const QByteArray gunner = "static='true' spread='0' fireJitter='0' range='30' ";
const QByteArray standingWall = "<building name='B' structure='wall'/>";

int firstFrameWhere(const BattlePtr& battle, const std::function<bool(const Frame&)>& holds) {
    SequentialRunner play(battle);
    while (!holds(play.frame()) && play.frame().number < 1500) {
        play.advanceTo(play.frame().number + 1);
    }
    return holds(play.frame()) ? play.frame().number : -1;
}

QString fallenIn(const Battle& battle, const Frame& frame) {
    QStringList names;
    for (PartNumber part = 0; part < std::ssize(frame.parts); ++part) {
        names += frame.intactParts().has(part) ? QStringList()
                                               : QStringList(battle.buildings.memberOf(part).name);
    }
    return names.join(' ');
}

std::string messagesOf(const BattlePtr& battle) {
    QString all;
    std::ranges::for_each(battle->problems,
                          [&](const Diagnostic& each) { all += each.message + '\n'; });
    return all.toStdString();
}

TEST(Buildings, AWallBlocksSight) {
    const BattlePtr battle =
        battleOf(wallOf() + standingWall + soldier("Red", 0, -5, gunner) +
                 soldier("Blue", 0, 5, dummy) + soldier("Blue", 20, -5, dummy));
    EXPECT_EQ(frameAt(battle, 1).units.target[0], 2); // The farther, whom he can see.
    EXPECT_EQ(frameAt(battle, 1).units.target[1], noUnit);
}

TEST(Buildings, AWallStopsShotsUntilItBreaks) {
    const BattlePtr battle = battleOf(wallOf("health='3'") + standingWall +
                                      soldier("Red", 0, -5, gunner + "structureDamage='1'") +
                                      soldier("Blue", 0, 5, dummy));
    const int broken =
        firstFrameWhere(battle, [](const Frame& frame) { return !frame.intactParts().has(1); });
    EXPECT_THAT(broken, testing::AllOf(testing::Gt(60), testing::Lt(100))); // Three shots.
    EXPECT_EQ(frameAt(battle, broken).units.health[1], 1000);
    EXPECT_EQ(frameAt(battle, broken + 135).units.health[1], 996);
}

TEST(Buildings, ShotsPassThroughAHoleAndThroughGlass) {
    const auto isHit = [](const QByteArray& wall, double x) {
        const BattlePtr battle = battleOf(wall + standingWall + soldier("Red", x, -5, gunner) +
                                          soldier("Blue", x, 5, dummy));
        return frameAt(battle, 90).units.health[1] < 1000;
    };
    const QByteArray holed =
        wallOf({}, "<volume size='1 1 0.4' position='2 1.3 0' contact='false' hole='true'/>");
    EXPECT_TRUE(isHit(holed, 2));
    EXPECT_FALSE(isHit(holed, 3));
    EXPECT_FALSE(isHit(QByteArray(holed).replace("holed='true'", ""), 2));
    EXPECT_TRUE(isHit(wallOf().replace("holed='true'", "window='true'"), 2));
    EXPECT_FALSE(
        isHit(wallOf().replace("holed='true'", "shape='cylinder' radius='2' height='3'"), 1));
    EXPECT_TRUE(
        isHit(wallOf().replace("holed='true'", "shape='cylinder' radius='2' height='3'"), 2.1));
}

RC_GTEST_PROP(Buildings, ATurnedWallIsHitWhereItsPlaneIsCrossed, ()) {
    const int heading = *rc::gen::inRange(-180, 180);
    const BattlePtr battle =
        battleOf(wallOf() + "<building structure='wall' x='7' z='-3' heading='" +
                 QByteArray::number(heading) + "'/>");
    const double across = *rc::gen::inRange(-80, 80) / 10.0 + 0.05;
    const double angle = glm::radians(1.0 * heading);
    const glm::dvec3 ahead(std::sin(angle), 0, std::cos(angle));
    const glm::dvec3 point = glm::dvec3(7, 1, -3) + glm::dvec3(ahead.z, 0, -ahead.x) * across;
    const PartHit hit = battle->buildings.firstHit(point - ahead * 10.0, point + ahead * 10.0,
                                                   {battle->buildings.initialParts()});
    RC_ASSERT((hit.part != noPart) == (std::abs(across) < 5));
    RC_ASSERT(hit.part == noPart || std::abs(hit.share - 9.8 / 20) < 1e-4);
}

TEST(Buildings, UnitsGoRoundAWallAndThroughItsGap) {
    const auto widestOfWay = [](const QByteArray& others) {
        const BattlePtr battle = battleOf(
            wallOf("health='1'") + standingWall +
            "<placement team='Red' count='1' style='lineStraight' z='-12'><order kind='hold'/>"
            "<order kind='retreat' time='3'><waypoint x='0' z='12'/></order></placement>" +
            others);
        float widest = 0;
        const int arrival = firstFrameWhere(battle, [&](const Frame& frame) {
            const glm::vec2 at = frame.units.position[0];
            widest = std::max(widest, std::abs(at.x));
            EXPECT_FALSE(frame.intactParts().has(1) && std::abs(at.x) < 5.2 &&
                         std::abs(at.y) < 0.4);
            return glm::distance(at, {0, 12}) < 1.5;
        });
        EXPECT_GT(arrival, 0);
        return widest;
    };
    EXPECT_GT(widestOfWay({}), 5);
    EXPECT_LT(widestOfWay("<placement team='Red' count='1' style='lineStraight' x='3' z='-9' "
                          "structureDamage='1'><order kind='bombard' building='B'/></placement>"),
              0.1);
}

TEST(Buildings, AWaypointMayLieWhereAWallStoodAndADetourEndsWithTheLastWall) {
    const BattlePtr battle = battleOf(
        wallOf("health='2'") + standingWall +
        "<placement team='Red' count='1' style='lineStraight' z='-8' speed='1'><order "
        "kind='retreat'>"
        "<waypoint x='0' z='8'/><waypoint x='1' z='0'/></order></placement>"
        "<placement team='Red' count='1' style='lineStraight' x='3' z='-9' structureDamage='1'>"
        "<order kind='bombard' building='B'/></placement>");
    EXPECT_NE(frameAt(battle, 20).units.route[0], noCell);
    EXPECT_LT(glm::distance(frameAt(battle, 900).units.position[0], {1, 0}), 1);
    EXPECT_THAT(messagesOf(battle), testing::Not(HasSubstr("waypoint")));
}

TEST(Buildings, AReopenedProjectKeepsNoEventOfTheOldRecords) {
    const QByteArray text = soldier("Red", 0, 0) + soldier("Blue", 0, 9);
    EXPECT_EQ(firstDifference(*battleOf(text), *battleOf(text)), 0);
}

TEST(Buildings, NobodyStartsInARoom) {
    Project project = openExample("house").value().project;
    for (const RecordPtr& record : projectOf("<building name='B' structure='house'/><placement "
                                             "count='200' width='20' depth='20'/>")
                                       .children) {
        project.children.push_back(record);
    }
    const BattlePtr battle = battleOf(project);
    EXPECT_GT(battle->unitCount(), 150);
    for (const Spot& spot : battle->constants.start) {
        EXPECT_TRUE(std::abs(spot.position.x) > 4.5 || std::abs(spot.position.y) > 3.5);
    }
}

TEST(Buildings, ALobbedShotClearsTheWallAndItsBlastHasARadius) {
    const BattlePtr battle = battleOf(
        wallOf() + standingWall +
        soldier("Red", 0, -10, gunner + "lob='45' blastRadius='3' shotSpeed='20' shotLife='2'") +
        soldier("Blue", 0, 10, dummy) + soldier("Blue", 2.5, 10, dummy) +
        soldier("Blue", 5, 10, dummy) + soldier("Red", -1, 10, dummy));
    float highest = 0;
    const int landed = firstFrameWhere(battle, [&](const Frame& frame) {
        highest = frame.shots.empty() ? highest : std::max(highest, frame.shots[0].position.y);
        return !frame.impacts.empty();
    });
    EXPECT_NEAR(highest, 20.0 / 4 + (1.4 + 1.08) / 2, 0.05); // At 45°, a quarter of the distance.
    EXPECT_THAT(frameAt(battle, landed).units.health, ElementsAre(1, 999, 999, 1000, 1000));
}

TEST(Buildings, AWallShieldsFromABlastAndIsHarmedByIt) {
    const BattlePtr battle =
        battleOf(wallOf("health='100'") + standingWall +
                 soldier("Red", 0, -20, gunner + "blastRadius='4' structureDamage='8'") +
                 soldier("Blue", 0, -1.8, dummy) + soldier("Blue", 0, 1, dummy));
    const Frame frame = frameAt(
        battle, firstFrameWhere(battle, [](const Frame& each) { return !each.impacts.empty(); }));
    EXPECT_THAT(frame.units.health, ElementsAre(1, 999, 1000));
    EXPECT_NEAR(frame.parts[1].health, 100 - 8 * (1 - 2.0 / 4), 0.2); // It burst 2 m from the wall.
}

/// Three cubes on each other and one beside them, with a firing position on top of each of two.
const QByteArray tower =
    cubesOf({"a 0 0 0", "b 0 1 0 <fix name='1' position='0 -0.1 0'/><hold bones='1'/>",
             "c 0 2 0 <fix name='1' position='0 -0.1 0'/><hold bones='1'/>"
             "<attach name='1' position='0 1.01 0' pose='kneeling' turn='0 90 0'/>",
             "d 6 0 0 <attach name='1' position='0 1.01 0'/>"}) +
    "<building name='B' structure='S' x='10' heading='90'/>";
const QByteArray garrison = "<placement name='G' team='Blue' style='garrison' building='B' ";
const QByteArray shelling =
    "<placement name='Gun' team='Red' count='1' style='lineStraight' x='-30' spread='0' "
    "structureDamage='5'><order kind='bombard' building='B' part='a'/></placement>";

TEST(Buildings, AGarrisonMansThePositionsInTheirPoses) {
    const BattlePtr battle =
        battleOf(tower + garrison + "><key time='1' static='false' moveX='4'/></placement>");
    const Frame frame = frameAt(battle, 90);
    ASSERT_EQ(battle->unitCount(), 2);
    EXPECT_LT(glm::distance(frame.units.feet(0), {10, 1.01, -6}), 1e-4);
    EXPECT_LT(glm::distance(frame.units.feet(1), {10, 3.01, 0}), 1e-4);
    EXPECT_NEAR(frame.units.heading[0], 90, 0.01);
    EXPECT_NEAR(std::abs(frame.units.heading[1]), 180, 0.01);
    EXPECT_LT(battle->heightOf(1), 0.7 * battle->heightOf(0));
    EXPECT_EQ(messagesOf(battle).find("firing"), std::string::npos);
}

TEST(Buildings, AGarrisonLargerThanItsBuildingIsAProblem) {
    const BattlePtr battle = battleOf(tower + garrison + "count='5'/>" +
                                      QByteArray(garrison).replace("'G'", "'H'") + "/>");
    EXPECT_EQ(battle->unitCount(), 2);
    EXPECT_THAT(messagesOf(battle), HasSubstr("for only 2 of its 5 units"));
    EXPECT_THAT(messagesOf(battle), HasSubstr("no free firing position"));
}

TEST(Buildings, HoldsCascadeAndAGarrisonFallsWithItsPart) {
    const BattlePtr battle = battleOf(tower + garrison + "fireRate='0'/>" + shelling);
    const int broken =
        firstFrameWhere(battle, [](const Frame& frame) { return !frame.intactParts().has(1); });
    EXPECT_EQ(fallenIn(*battle, frameAt(battle, broken + 2)), "a");
    EXPECT_EQ(fallenIn(*battle, frameAt(battle, broken + 3)), "a b"); // A tenth of a second each.
    const Frame end = frameAt(battle, broken + 60);
    EXPECT_EQ(fallenIn(*battle, end), "a b c");
    EXPECT_THAT(end.units.state, ElementsAre(UnitState::Idle, UnitState::Dead, testing::_));
    EXPECT_EQ(end.units.diedOn[1], broken + 6);
    EXPECT_EQ(end.units.y[1], 0);
    EXPECT_NEAR(frameAt(battle, broken + 6 + 15).units.y[1], 3.01 - 9.81 / 2 * 0.25, 0.1);
    EXPECT_NEAR(end.units.position[2].x, 10 - 15, 0.3); // The gun closed to its range.

    const BuildingInstance& building = battle->buildings.all()[0];
    CollapseCache collapses;
    const auto topOfDebris = [&](const Frame& frame) {
        const PosedModel pose = BuildingPose(*battle, frame, building)
                                    .posedModel(building.structure->wrecked, collapses);
        return transformed(pose.nodes[2], building.structure->wrecked.ofNode[2].bounds.centre()).y;
    };
    EXPECT_NEAR(topOfDebris(frameAt(battle, broken + 6)), 2.5, 1e-3);
    // The top cube of the three ends on the ground, where its centre is half its side up.
    EXPECT_NEAR(topOfDebris(frameAt(battle, broken + 200)), 0.5, 0.05);
}

TEST(Buildings, EventsAreListedAndFollowAnEdit) {
    const BattlePtr battle = battleOf(tower + garrison + "fireRate='0' health='1000'/>" + shelling);
    CheckpointCache checkpoints(battle);
    const auto listed = [&] {
        reach(checkpoints, 500);
        QStringList lines;
        for (const Event& event : checkpoints.events()) {
            lines << QStringList{"death", "collapse", "order",
                                 "sound"}[static_cast<int>(event.kind)] +
                         ' ' + event.detail;
        }
        return lines.join('|');
    };
    EXPECT_EQ(listed(), "order |collapse a|collapse b|collapse c|death ");
    EXPECT_LT(glm::distance(checkpoints.events().back().place, {10, 3.01, 0}), 0.01);
    checkpoints.switchTo(battleOf(with(*battle->project, "part/c/fix/1/position", "0 9 0")));
    EXPECT_EQ(listed(), "order |collapse a|collapse b");
}

TEST(Buildings, AChoiceOfVariantConcernsOneBuilding) {
    const BattlePtr battle =
        battleOf(wallOf() +
                 "<building name='A' structure='wall'><choice name='w' shown='1'/></building>"
                 "<building name='B' structure='wall' z='20'><choice name='x'/></building>" +
                 cubesOf({"a 0 0 0", "b 2 0 0"}) +
                 "<building name='C' structure='S' x='20'><choice name='b' shown='0'/></building>"
                 "<building name='D' structure='S' x='40'/>");
    const std::vector<BuildingInstance>& instances = battle->buildings.all();
    EXPECT_EQ(instances[0].partCount(), instances[1].partCount());
    EXPECT_EQ(instances[2].partCount() + 1, instances[3].partCount());
    EXPECT_THAT(messagesOf(battle), HasSubstr("no slot named \"x\""));
}

TEST(Buildings, TheGroundIsLevelledOnlyIfAsked) {
    const auto riseAlong = [](const QByteArray& level, float x) {
        const BattlePtr battle =
            battleOf("<terrain size='100' hills='30' height='15'/>" + wallOf() +
                     "<building name='B' structure='wall' level='" + level + "'/>");
        return battle->ground.heightAt({x, 0}) - battle->buildings.all()[0].y;
    };
    for (const float x : {-5.0F, 0.0F, 2.2F, 5.0F}) {
        EXPECT_NEAR(riseAlong("true", x), 0, 0.01);
    }
    EXPECT_GT(std::abs(riseAlong("false", 5)) + std::abs(riseAlong("false", -5)), 0.2);
    EXPECT_EQ(riseAlong("true", 20), riseAlong("false", 20));
}

TEST(Buildings, ShellingF1c3OfTheSampleCottageBringsDownWhatItHoldsWithTheirGarrison) {
    const QString cottage = sampleGem("resource/entity/new_construction/usa/usa_cottage2st_1");
    if (cottage.isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    const Scratch folder;
    ASSERT_EQ(sandtable(folder, "import " + cottage + "/usa_cottage2st_1.def --into p.sandtable")
                  .exitCode,
              0);
    const auto staged = [&](glm::vec2 gun) {
        const QByteArray added =
            "<team name='Red'/><team name='Blue'/><building name='B' "
            "structure='usa_cottage2st_1'/>" +
            garrison + "fireRate='0' health='1000'/>" +
            QByteArray(shelling)
                .replace("'a'", "'f1c3'")
                .replace("x='-30'", QString("x='%1' z='%2'").arg(gun.x).arg(gun.y).toLatin1());
        return battleOf(
            openProject(
                folder.write(
                    "q.sandtable",
                    folder.read("p.sandtable").replace("</sandtable>", added + "</sandtable>")))
                .value()
                .project);
    };
    const BattlePtr survey = staged({50, 50});
    const glm::vec3 mark = survey->buildings.aimPointOf(
        survey->buildings.all()[0].structure->supports.flat.find("f1c3").value());
    const BattlePtr battle = staged(glm::normalize(glm::vec2(mark.x, mark.z)) * 30.0F);
    const Frame end = frameAt(battle, 900);
    EXPECT_EQ(fallenIn(*battle, end), "f1c3 f2c3 f2c7 f2c8 f2r3");

    std::array<int, 2> soldiers{};
    for (const UnitNumber unit : battle->armies[0].units()) {
        const bool stands = end.intactParts().has(battle->firingPositionOf(unit)->part);
        EXPECT_EQ(end.units.isAlive(unit), stands);
        ++soldiers[stands ? 1 : 0];
    }
    EXPECT_THAT(soldiers, testing::Each(testing::Gt(0)));
}

TEST(Village, ItsGarrisonShootsThroughTheWindows) {
    const BattlePtr battle = battleOf(openExample("village").value().project);
    EXPECT_EQ(messagesOf(battle), "");
    const Frame frame = frameAt(battle, 900);
    EXPECT_GT(std::ranges::count_if(frame.units.killer,
                                    [&](UnitNumber killer) {
                                        return killer != noUnit && battle->firingPositionOf(killer);
                                    }),
              10);
}

TEST(Village, ItIsTheSameOnOneThreadAndTwoAndByAnyRoute) {
    const BattlePtr battle = battleOf(openExample("village").value().project);
    std::map<int, Frame> straight{{0, {}},    {333, {}},  {700, {}},
                                  {1201, {}}, {1650, {}}, {2100, {}}};
    SequentialRunner one(battle, 1);
    SequentialRunner two(battle, 2);
    for (auto& [number, frame] : straight) {
        frame = one.advanceTo(number);
        EXPECT_TRUE(two.advanceTo(number) == frame) << number;
    }
    EXPECT_GT(fallenIn(*battle, one.frame()).count(' '), 20);

    CheckpointCache checkpoints(battle, {20 * one.frame().bytes()});
    for (const int number : {1201, 333, 2100, 700, 0, 1650, 1201}) {
        const Frame frame = reach(checkpoints, number);
        EXPECT_TRUE(frame == straight[number]) << number;
        EXPECT_EQ(frameHash(*battle, frame), frameHash(*battle, straight[number]));
    }
}

TEST(Village, ALateOrderKeepsTheFramesBeforeIt) {
    AssetCache assets(formats());
    const auto project = std::make_shared<const Project>(openExample("village").value().project);
    const BattlePtr before = prepareBattle(project, assets);
    const auto differenceBy = [&](const QString& path, const QString& value) {
        return firstDifference(
            *before,
            *prepareBattle(std::make_shared<const Project>(with(*project, path, value)), assets));
    };
    EXPECT_EQ(differenceBy("placement/Battery/order/#2/building", "School"), 44 * 30);
    EXPECT_EQ(differenceBy("chainSet/Tank/group/FIRE/chain/FIRE/period", "900"), 0);
    EXPECT_EQ(differenceBy("curveSet/Tank/curve/Turret/key/#1/value", "90"), 0);
    EXPECT_EQ(differenceBy("part/house_f2c1/health", "3"), 0);
    EXPECT_EQ(differenceBy("building/Barn/heading", "0"), 0);
}

} // namespace
} // namespace sandtable
