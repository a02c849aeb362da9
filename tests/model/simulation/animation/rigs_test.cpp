#include "model/core/record_tree.h"
#include "model/geometry/heading.h"
#include "model/playback/seed_sweep.h"
#include "model/playback/sequential_runner.h"
#include "model/playback/tracks.h"
#include "model/presentation/unit_pose.h"
#include "model/simulation/animation/chain_playback.h"
#include "model/simulation/animation/curve_playback.h"
#include "model/simulation/animation/rig_pose.h"
#include "model/simulation/stepper.h"
#include "tests/support/fixtures.h"
#include "tests/support/machines.h"
#include "tests/support/patterns.h"

#include <gmock/gmock.h>

#include <numbers>

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The node's matrix in the world.
glm::mat4 placeOf(const BattlePtr& battle, const Frame& frame, const QString& node) {
    const PosedModel pose = UnitPose(*battle, frame, 0).posedModel();
    return UnitPose(*battle, frame, 0).worldTransform().matrix() *
           pose.nodes[pose.model->findNode(node).value()];
}

QString chainOf(const BattlePtr& battle, const Frame& frame, int track) {
    return chainsOf(*battle, frame, 0)[track].player.chain().name;
}

/// The chains that unit 0's track plays, one after another.
QString chainsPlayed(const BattlePtr& battle, int track, int frames) {
    QStringList names;
    SequentialRunner play(battle);
    for (int number = 0; number <= frames; ++number) {
        const QString name = chainOf(battle, play.advanceTo(number), track);
        names += names.endsWith(name) ? QStringList() : QStringList(name);
    }
    return names.join(' ');
}

QByteArray lone(const QByteArray& attributes, const QByteArray& children = {}) {
    return "<placement name='P' unit='T' team='Red' count='1' style='lineStraight' " + attributes +
           '>' + children + "</placement>";
}

std::string problemsOf(const BattlePtr& battle) {
    QString all;
    for (const Diagnostic& problem : battle->problems) {
        all += findRecord(*battle->project, problem.record)->type().element + ": " +
               problem.message + '\n';
    }
    return all.toStdString();
}

TEST(Machines, AWheelTurnsByDistanceOverCircumference) {
    constexpr double radius = 0.5;
    const QByteArray scale = QByteArray::number(1 / (2 * std::numbers::pi * radius), 'g', 9);
    const BattlePtr battle =
        battleOf(tankOf("curveSet='V' speed='3'",
                        "<feed signal='0' source='distance' scale='" + scale + "'/>") +
                 lone(""));
    for (const int number : {1, 10, 47, 200}) {
        const Frame frame = frameAt(battle, number);
        const double angle = frame.units.position[0].y / radius;
        const glm::vec3 spoke = placeOf(battle, frame, "Axle-1")[1];
        EXPECT_NEAR(frame.units.position[0].y, 3.0 * number / 30, 1e-3);
        EXPECT_NEAR(spoke.y, std::cos(angle), 1e-3);
        EXPECT_NEAR(spoke.z, std::sin(angle), 1e-3);
    }
}

TEST(Machines, ATurretPointsAtItsTargetAndTheBodyStays) {
    for (const glm::vec2 target : {glm::vec2(10, 5), {-8, 3}, {1, -12}}) {
        const BattlePtr battle = battleOf(tankOf("curveSet='V' turret='true'") + lone("") +
                                          soldier("Blue", target.x, target.y, dummy));
        const Frame frame = frameAt(battle, 90);
        EXPECT_NEAR(headingOf(onGround(placeOf(battle, frame, "Cannon")[2])), headingOf(target),
                    0.1);
        EXPECT_EQ(frame.units.heading[0], 0);
        EXPECT_EQ(frame.units.position[0], glm::vec2(0));
        EXPECT_LT(frameAt(battle, 200).units.health[1], 1000);
    }
}

TEST(Machines, ATurretTurnsAtItsRateAndHoldsFireUntilItBears) {
    const BattlePtr battle = battleOf(tankOf("turret='true' turretRate='30' fireRate='10'") +
                                      lone("") + soldier("Blue", 10, 0, dummy));
    EXPECT_NEAR(frameAt(battle, 30).units.weapon[0].turret, 30, 0.01);
    EXPECT_EQ(frameAt(battle, 80).units.health[1], 1000);
    EXPECT_LT(frameAt(battle, 120).units.health[1], 1000);
}

TEST(Machines, AShotLeavesFromTheMuzzle) {
    const BattlePtr battle = battleOf(
        tankOf("curveSet='V' turret='true' shotSpeed='30'", "<clip state='attack' name='main'/>") +
        lone("") + soldier("Blue", 14, 0, dummy));
    SequentialRunner play(battle);
    while (play.frame().shots.empty()) {
        ASSERT_LT(play.advanceTo(play.frame().number + 1).number, 200);
    }
    const Shot& shot = play.frame().shots[0];
    // By the model's script: the gun's pivot is 0.1 m ahead and 1.64 m up, and its muzzle 2.8 m
    // from the turret's middle.
    const glm::vec3 start = shot.position - shot.direction * shot.flown;
    EXPECT_NEAR(start.y, 1.6, 0.1);
    EXPECT_NEAR(glm::distance(glm::vec2(start.x, start.z), glm::vec2(0, 0.1)), 2.8, 0.05);
}

TEST(Machines, ItFiresInOneGroupWhileItMovesInAnother) {
    const BattlePtr battle =
        battleOf(tankOf("chainSet='C' turret='true' speed='2' range='30'") +
                 lone("", "<order kind='advance'/>") + soldier("Blue", 12, 8, dummy));
    int both = 0;
    SequentialRunner play(battle);
    for (int number = 1; number <= 150; ++number) {
        const Frame& frame = play.advanceTo(number);
        both += chainOf(battle, frame, 0) == "MOVE" && chainOf(battle, frame, 1) == "FIRE" ? 1 : 0;
    }
    EXPECT_GT(both, 20);
    EXPECT_NEAR(play.frame().units.position[0].y, 10, 0.01);
    EXPECT_EQ(play.frame().units.state[0], UnitState::Attack);
    EXPECT_LT(play.frame().units.health[1], 1000);
}

TEST(Machines, AShotWaitsForFire) {
    const BattlePtr battle =
        battleOf(tankOf("chainSet='C' fireRate='30' shotSpeed='1' shotLife='20'") + lone("") +
                 soldier("Blue", 0, 12, dummy));
    std::size_t shots = 0;
    SequentialRunner play(battle);
    for (int number = 1; number <= 120; ++number) {
        const Frame& frame = play.advanceTo(number);
        if (std::exchange(shots, frame.shots.size()) < frame.shots.size()) {
            EXPECT_EQ(chainOf(battle, frame, 1), "FIRE") << number;
        }
    }
    // Its rate alone would give 120, but RAISE and FIRE take most of a second.
    EXPECT_THAT(shots, testing::AllOf(testing::Ge(3), testing::Le(5)));
    EXPECT_THAT(chainsPlayed(battle, 1, 60).toStdString(),
                testing::StartsWith("SWITCHED_OFF RAISE FIRE SWITCHED_OFF RAISE"));
}

TEST(Machines, AFlyerTakesOffAndLands) {
    const BattlePtr battle =
        battleOf(tankOf("chainSet='C' static='true'") +
                 lone("", "<key time='1' altitude='5'/><key time='4' altitude='0'/>"));
    EXPECT_EQ(chainsPlayed(battle, 0, 240), "STOP TAKEOFF MOVE LANDING STOP");
    EXPECT_EQ(chainsPlayed(battleOf(tankOf("chainSet='C' altitude='5'") + lone("")), 0, 60),
              "MOVE");
}

TEST(Machines, GameTimingTicksOnTenthsOfASecondAtAnyFrameRate) {
    for (const int fps : {4, 10, 24, 30, 60}) {
        const BattlePtr battle =
            battleOf(tankOf("chainSet='C' static='true'").replace("'500'", "'8000'") + lone(""),
                     "fps='" + QByteArray::number(fps) + "'");
        const auto phaseOn = [&](int frame) {
            return chainsOf(*battle, frameAt(battle, frame), 0)[0].player.now().phase;
        };
        EXPECT_NEAR(phaseOn(fps), 1000.0 / 8000, 1e-5) << fps;
        EXPECT_NEAR(phaseOn(fps - 1), (fps == 4 ? 700.0 : 900.0) / 8000, 1e-5) << fps;
    }
}

TEST(Machines, DeathPlaysOnceAndHolds) {
    const BattlePtr battle =
        battleOf(tankOf("chainSet='C' static='true'") + lone("", "<key time='1' state='dead'/>"));
    EXPECT_EQ(chainsPlayed(battle, 0, 150), "STOP DIE");
    const glm::mat4 fallen = placeOf(battle, frameAt(battle, 100), "Hull");
    EXPECT_LT(fallen[3].y, 0.5); // It stood 0.62 m high.
    EXPECT_GT(fallen[1].y, 0.99);
    EXPECT_EQ(placeOf(battle, frameAt(battle, 101), "Hull"), fallen);
}

TEST(Machines, WithSmoothTimingDeathInterruptsWhateverPlays) {
    // The graph's way from FLIGHT to DIE leads through LANDING.
    const QByteArray tank = tankOf("chainSet='C' static='true'",
                                   "<play name='MOVE' on='idle'/><play name='DIE' on='dead'/>");
    const QByteArray killed = lone("", "<key time='1.1' state='dead'/>");
    const BattlePtr smooth =
        battleOf(QByteArray(tank).replace("<chainSet ", "<chainSet timing='smooth' ") + killed);
    EXPECT_EQ(chainsPlayed(smooth, 0, 150), "MOVE DIE");
    EXPECT_EQ(chainOf(smooth, frameAt(smooth, 34), 0), "DIE");
    EXPECT_EQ(chainsPlayed(battleOf(tank + killed), 0, 150), "MOVE LANDING DIE");
}

TEST(Machines, TheTableChangesWhatAStateRequests) {
    const BattlePtr battle =
        battleOf(tankOf("chainSet='C' static='true'", "<play name='MOVE' on='idle'/>") + lone(""));
    EXPECT_EQ(chainsPlayed(battle, 0, 60), "MOVE");
}

TEST(Machines, ALampShowsHealth) {
    const BattlePtr battle =
        battleOf(tankOf("curveSet='V' static='true'") + lone("", "<key time='1' state='dead'/>"));
    const auto glowOn = [&](int frame) {
        const PosedModel pose = posedModelOf(*battle, frameAt(battle, frame), 0);
        const auto lamp = std::ranges::find(pose.model->meshes,
                                            pose.model->findNode("Lamp").value(), &Mesh::node);
        return pose.meshes.at(lamp - pose.model->meshes.begin()).emission.g;
    };
    EXPECT_EQ(glowOn(0), 1);
    EXPECT_NEAR(glowOn(34), std::pow(1 - 3.0 / 30, 5), 1e-4); // The Current rule, five times.
}

TEST(Machines, ACurveFollowsEachOfItsSignals) {
    const QByteArray tank =
        tankOf("curveSet='V' static='true'", "")
            .replace("emissionColor='0 1 0'/>", "emissionColor='0 1 0' signal2='4' color2='1 0 "
                                                "0'/><signal name='time' number='4'/>");
    const BattlePtr battle = battleOf(tank + lone("", "<key time='1' state='dead'/>"));
    float time = 0;
    for (int frame = 1; frame <= 34; ++frame) {
        time += (static_cast<float>(frame) / 30 - time) * 3 / 30; // The Current rule.
    }
    const glm::vec3 lamp = curvesOf(*battle, frameAt(battle, 34), 0).back().x;
    EXPECT_NEAR(lamp.x, std::pow(1 - 3.0 / 30, 5), 1e-4);
    EXPECT_NEAR(lamp.y, time, 1e-4);
    EXPECT_EQ(lamp.z, 0);
}

TEST(Machines, WhatIsMissingIsAProblemOnItsRecordAndTheBattleGoesOn) {
    const BattlePtr battle =
        battleOf(tankOf("chainSet='C' curveSet='V'",
                        "<play name='WALK' on='run'/><play name='MOVE' group='LEGS'/>"
                        "<feed signal='0'/><feed signal='7'/>")
                     .replace("Axle-3", "Axle-9")
                     .replace("clip='wreck'", "clip='ruin'") +
                 lone(""));
    const std::string problems = problemsOf(battle);
    EXPECT_THAT(problems, HasSubstr("play: the group ROOT has no chain named \"WALK\""));
    EXPECT_THAT(problems, HasSubstr("play: \"C\" has no group named \"LEGS\""));
    EXPECT_THAT(problems, HasSubstr("feed: no curve follows the signal 7"));
    EXPECT_THAT(problems, HasSubstr("unit: some signals (1, 2, 3) have no feed"));
    EXPECT_THAT(problems, HasSubstr("curve: the model of \"T\" has nothing named \"Axle-9\""));
    EXPECT_THAT(problems, ContainsPattern("chain: [^\n]*ruin"));
    const Frame frame = frameAt(battle, 60);
    EXPECT_NEAR(placeOf(battle, frame, "Hull")[3].z, 8, 0.01);
}

TEST(Machines, AStepKeepsNothingOfTheFrameThatItOverwrites) {
    const BattlePtr battle = battleOf(tankOf("chainSet='C' curveSet='V' turret='true' health='3'") +
                                      "<placement unit='T' team='Red' count='5' "
                                      "z='-15'/><placement team='Blue' count='40' z='15'/>");
    const Frame previous = frameAt(battle, 20);
    Frame fresh;
    Frame stale = frameAt(battle, 200);
    ASSERT_FALSE(stale.units.chains == previous.units.chains);
    Stepper(battle).step(previous, fresh);
    Stepper(battle).step(previous, stale);
    EXPECT_TRUE(stale == fresh);
}

TEST(Machines, APlainBattleCarriesNoneOfIt) {
    const Frame frame = frameAt(battleOf(tankOf("") + lone("") + soldier("Blue", 0, 9)), 60);
    EXPECT_THAT(
        (std::array{frame.units.weapon.size(), frame.units.chains.size(), frame.units.rig.size(),
                    frame.units.curves.size(), frame.parts.size(), frame.impacts.size()}),
        testing::Each(0));
}

const QByteArray depot =
    "<model name='depot' file=':/examples/depot.glb'/><chainSet name='D' model='depot'><group>"
    "<chain name='SWITCHED_ON' clip='main' period='200' begin='ON' end='ON'/>"
    "<chain name='PRODUCTION' clip='production' period='200' begin='ON' end='ON'/>"
    "<chain name='OPEN' clip='open' period='500' begin='ON' end='OPENED'/>"
    "<chain name='CLOSE' clip='open' phase='1' period='-500' begin='OPENED' end='ON'/>"
    "<chain name='BUILD1' clip='build1' period='500' begin='B0' end='B1'/>"
    "<chain name='BUILD2' clip='build2' period='500' begin='B1' end='B2'/></group></chainSet>"
    "<unit name='T' model='depot' chainSet='D' static='true' bodyRadius='4' bodyHeight='6'/>"
    "<unit name='Man'/>";
const QByteArray works = "buildTime='2' produces='Man' produceCount='2' produceEvery='4'";

TEST(Factories, ItBuildsUpInStagesAndThenProduces) {
    const BattlePtr battle = battleOf(depot + lone(works) + soldier("Red", 50, 0, dummy));
    EXPECT_EQ(chainsPlayed(battle, 0, 400), "BUILD1 BUILD2 SWITCHED_ON PRODUCTION OPEN CLOSE "
                                            "PRODUCTION OPEN CLOSE SWITCHED_ON");
    ASSERT_EQ(battle->unitCount(), 4);
    const BattlePtr smooth = battleOf(
        QByteArray(depot).replace("<chainSet ", "<chainSet timing='smooth' ") + lone(works));
    EXPECT_LT(placeOf(smooth, frameAt(smooth, 0), "Roof")[1].y,
              0.01); // It does not start out whole.
    const auto living = [&](int frame) {
        return countSurvivors(*battle, frameAt(battle, frame))[0];
    };
    EXPECT_THAT((std::array{living(179), living(180), living(299), living(300), living(900)}),
                ElementsAre(2, 3, 3, 4, 4));

    const Frame born = frameAt(battle, 180);
    EXPECT_EQ(chainOf(battle, born, 0), "OPEN");
    EXPECT_NEAR(born.units.position[1].y, 4.5, 0.01);
    EXPECT_EQ(trackRows(*battle, born).count('\n'), 3);
    EXPECT_THAT(trackRows(*battle, born).toStdString(),
                HasSubstr("\n180,3,s")); // Its number stays.
    EXPECT_NEAR(frameAt(battle, 210).units.position[1].y, 8.5, 0.01);
}

TEST(Factories, ADeadOneProducesNoMoreAndAnUnbuiltOneDoesNotFire) {
    const BattlePtr dying =
        battleOf(depot + lone(works, "<key time='7' soldier='0' state='dead'/>"));
    EXPECT_THAT(frameAt(dying, 400).units.state,
                ElementsAre(UnitState::Dead, UnitState::Run, UnitState::Unmade));

    const BattlePtr battle =
        battleOf(soldier("Red", 0, 0, "buildTime='3' fireRate='5'") + soldier("Blue", 0, 9, dummy));
    EXPECT_EQ(frameAt(battle, 89).units.health[1], 1000);
    EXPECT_LT(frameAt(battle, 120).units.health[1], 1000);
}

TEST(Factories, KeysAndRoutsConcernOnlyWhatHasBeenMade) {
    const BattlePtr keyed = battleOf(
        depot + lone(works, "<key time='1' soldier='1' state='dead'/><key time='2' state='run'/>"));
    EXPECT_THAT(frameAt(keyed, 400).units.state,
                ElementsAre(testing::_, UnitState::Unmade, UnitState::Run));
    EXPECT_EQ(frameAt(keyed, 400).units.position[0], glm::vec2(0));

    const BattlePtr routed = battleOf(
        depot +
        lone("produces='Man' produceCount='50' produceEvery='1'",
             "<order kind='rout' losses='0.3'/><key time='2.5' soldier='1' state='dead'/>"));
    EXPECT_EQ(frameAt(routed, 80).formations[0].since, 76); // One of three.
}

TEST(Factories, ASweepOfSeedsWaitsForProduction) {
    const BattlePtr battle = battleOf(depot + lone(works));
    AssetCache assets(formats());
    EXPECT_EQ(fightWithSeed(*battle->project, 1, assets)->survivors[0], 3);
}

TEST(Machines, AFireChainThatOutlastsTheReloadIsAProblem) {
    EXPECT_THAT(problemsOf(battleOf(tankOf("chainSet='C' fireRate='10'") + lone(""))),
                HasSubstr("fires more slowly"));
    EXPECT_THAT(problemsOf(battleOf(tankOf("chainSet='C'") + lone(""))),
                testing::Not(HasSubstr("fires more slowly")));
}

TEST(Factories, ItsProductsTakeItsOrders) {
    const BattlePtr battle =
        battleOf(depot + lone("produces='Man' produceCount='2' produceEvery='15'",
                              "<order kind='retreat'><waypoint x='30' z='20'/></order>"));
    const Frame frame = frameAt(battle, 1400); // The first was there before the second was made.
    EXPECT_LT(glm::distance(frame.units.position[1], {30, 20}), 3);
    EXPECT_LT(glm::distance(frame.units.position[2], {30, 20}), 3);
}

} // namespace
} // namespace sandtable
