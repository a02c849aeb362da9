#include "tests/support/structures.h"
#include "tests/support/tactics.h"

#include <gtest/gtest.h>

// Arcs, volleys, and orders to shoot or to hold fire.
namespace sandtable {
namespace {

const QByteArray bowman = "ballistic='true' shotSpeed='40' range='150' sight='150' spread='0' "
                          "fireRate='0.1' static='true' ";

TEST(Arcs, AShotFallsAtGravityAndLandsOnItsAim) {
    for (const char* lob : {"lob='0'", "lob='35'"}) {
        const BattlePtr battle =
            tacticalBattle(soldier("Red", 0, 0, bowman + lob) + soldier("Blue", 0, 100, dummy));
        SequentialRunner play(battle);
        ASSERT_TRUE(playUntil(play, 12, [](const Frame& frame) { return !frame.shots.empty(); }));
        std::vector<glm::vec3> path;
        playUntil(play, 8, [&](const Frame& frame) {
            path.push_back(frame.shots.at(0).position);
            return frame.shots[0].hasEnded;
        });
        const glm::vec3 acceleration = (path[60] - 2.0F * path[30] + path[0]);
        EXPECT_NEAR(acceleration.y, -9.81, 0.01);
        EXPECT_NEAR(acceleration.z, 0, 0.01);
        EXPECT_EQ(play.frame().units.health[1], 999);
        // From the range equation, sin 2θ = g d / v²: a flat arc leaves at 18.9°.
        // The shot is seen from its second step, by whose middle it has flown for 0.05 s.
        const glm::vec3 velocity = (path[1] - path[0]) * 30.0F;
        const float degrees = headingOf({velocity.y + 9.81F * 0.05F, velocity.z});
        EXPECT_NEAR(degrees, lob == std::string("lob='0'") ? 18.9 : 35, 1);
    }
}

TEST(Arcs, AShotLeadsARunner) {
    const BattlePtr battle =
        tacticalBattle(soldier("Red", 0, 0, bowman + "lob='20'") +
                       soldier("Blue", -30, 80, "heading='90' sight='0' health='1000'"));
    EXPECT_LT(frameAt(battle, 480).units.health[1], 1000);
}

TEST(Arcs, AnArcThatFallsShortOfTheRangeIsAProblem) {
    EXPECT_TRUE(
        warnsOf(*tacticalBattle(soldier("Red", 0, 0, "ballistic='true' shotSpeed='20' range='50'")),
                "at most 40 m"));
}

/// The frame on which each shot left.
std::vector<int> departures(const BattlePtr& battle, int seconds) {
    std::vector<int> frames;
    std::vector<float> before(battle->unitCount(), 1e9F);
    SequentialRunner play(battle);
    playFor(play, seconds, [&](const Frame& frame) {
        for (const UnitNumber unit : battle->armies[0].units()) {
            frames.insert(frames.end(), frame.units.untilShot[unit] > before[unit] ? 1 : 0,
                          frame.number);
        }
        before = frame.units.untilShot;
    });
    return frames;
}

TEST(Volleys, NineTenthsOfEachLeaveWithinASecond) {
    for (const auto [seed, archers] : {std::pair(1, 300), {2, 300}, {3, 60}}) {
        const std::vector<int> frames = departures(
            tacticalBattle(block("A", "Archers", archers, archers / 6, {0, -40}, 0, "damage='0'") +
                               block("B", "Infantry", 300, 50, {0, 40}, 180, {}, holds),
                           seed),
            32);
        int volleys = 0;
        for (auto first = frames.begin(); first != frames.end(); ++volleys) {
            const auto next = std::ranges::lower_bound(frames, *first + 90);
            EXPECT_GE(std::ranges::lower_bound(frames, *first + 30) - first,
                      0.9 * static_cast<double>(next - first));
            EXPECT_GE(next - first, next == frames.end() ? 1 : 0.85 * archers);
            first = next;
        }
        EXPECT_GE(volleys, 5);
    }
}

TEST(Volleys, ArchersShootOverTheirOwnMen) {
    Project project =
        *tacticalBattle(block("A", "Archers", 100, 25, {0, -45}, 0, {}, holds) +
                        block("C", "Infantry", 200, 40, {0, -30}, 0, {}, holds) +
                        block("B", "Infantry", 300, 30, {0, 40}, 180, "health='100'", holds))
             ->project;
    project.friendlyFire.set(true);
    const Units units = frameAt(battleOf(project), 600).units;
    EXPECT_EQ(std::ranges::count(std::span(units.health).subspan(100, 200), 4), 200);
    // The arrows spread over the whole enemy army, and not only its nearest men.
    EXPECT_LT(std::ranges::count(std::span(units.health).subspan(300), 100), 240);
}

TEST(Shooting, AnArmyHoldsItsFireUntilItsNextOrder) {
    const std::vector<int> frames =
        departures(tacticalBattle(block("A", "Archers", 20, 10, {0, -30}, 0, {},
                                        "<order holdFire='true'/><order time='10'/>") +
                                  block("B", "Infantry", 20, 10, {0, 30}, 180, {}, holds)),
                   18);
    ASSERT_FALSE(frames.empty());
    EXPECT_GT(frames.front(), 300);
}

TEST(Shooting, AnOrderPicksTheArmyOrTheArea) {
    const auto woundedBy = [](const char* unit, const QByteArray& aim) {
        const BattlePtr battle = tacticalBattle("<area name='Far' x='50' z='90' radius='6'/>" +
                                                block("A", unit, 40, 20, {0, -40}, 0,
                                                      "range='90' sight='100' shotLife='2'",
                                                      "<order kind='shoot' " + aim + "/>") +
                                                block("Bnear", "", 49, 7, {-30, 20}, 180, dummy) +
                                                block("Bfar", "", 49, 7, {50, 90}, 180, dummy));
        const Units units = frameAt(battle, 1200).units;
        const auto wounded = [&](int first) {
            return 49 - std::ranges::count(std::span(units.health).subspan(first, 49), 1000);
        };
        return std::pair(wounded(40), wounded(89));
    };
    for (const char* unit : {"Archers", "Riflemen", ""}) {
        for (const char* aim : {"target='Bfar'", "area='Far'"}) {
            const auto [near, far] = woundedBy(unit, aim);
            EXPECT_EQ(near, 0) << unit << aim;
            EXPECT_GE(far, 8) << unit << aim;
        }
    }
}

TEST(Flyers, GoOverBuildings) {
    const BattlePtr battle = tacticalBattle(
        cubesOf({"tower 0 0 0 <fix name='1' position='0 -0.1 0'/><hold bones='1'/><volume size='10 "
                 "20 10' position='0 10 0'/>"}) +
        "<building name='T' structure='S'/>" + soldier("Red", 0, -30, "altitude='4' speed='10'"));
    SequentialRunner play(battle);
    playFor(play, 14, [](const Frame& frame) {
        EXPECT_TRUE(std::abs(frame.units.position[0].y) > 5 || frame.units.y[0] >= 20)
            << frame.number;
    });
    EXPECT_GT(play.frame().units.position[0].y, 40);
    EXPECT_NEAR(play.frame().units.y[0], 4, 0.01);
}

} // namespace
} // namespace sandtable
