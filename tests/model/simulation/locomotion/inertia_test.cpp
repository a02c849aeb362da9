#include "model/navigation/flow_field.h"
#include "tests/support/tactics.h"

#include <gtest/gtest.h>

// Units with acceleration, mass and long bodies.
namespace sandtable {
namespace {

TEST(Inertia, NobodyGainsSpeedFasterThanHisAcceleration) {
    for (const char* unit : {"Infantry", "Riflemen", "Cavalry"}) {
        const BattlePtr battle =
            tacticalBattle(block("A", unit, 60, 10, {0, -40}, 20, "acceleration='3'") +
                           block("B", "Horde", 1, 1, {30, 150}, 0, dummy));
        SequentialRunner play(battle);
        std::vector<float> before(61);
        playFor(play, 8, [&](const Frame& frame) {
            for (UnitNumber man = 0; man < 60; ++man) {
                EXPECT_LE(frame.units.speed[man] - before[man], 3.001 / 30) << unit;
            }
            before = frame.units.speed;
        });
        EXPECT_GT(before[0], 2) << unit;
    }
    // A runner covers v t - v² / 2a.
    EXPECT_NEAR(after(90, soldier("Red", 0, 0, "speed='4' acceleration='2'")).position[0].y, 8,
                0.1);
}

TEST(Inertia, ATurnWidensWithSpeed) {
    const auto widthOfTurn = [](const QByteArray& speed) {
        const BattlePtr battle = tacticalBattle(block(
            "A", "", 1, 1, {0, -100}, 0, "bodyLength='2.4' acceleration='4' speed='" + speed + "'",
            "<key time='5' heading='90'/>"));
        return frameAt(battle, 450).units.position[0].y - frameAt(battle, 150).units.position[0].y;
    };
    EXPECT_GT(widthOfTurn("12"), 0.45 * 12 * 12 / 4); // It brakes as it turns, so less than v² / a.
    EXPECT_LT(widthOfTurn("3"), 3);
}

TEST(Inertia, UphillIsSlower) {
    const BattlePtr battle = tacticalBattle("<terrain size='200' hills='60' height='25'/>" +
                                            block("A", "", 1, 1, {0, -90}, 0, "acceleration='20'"));
    SequentialRunner play(battle);
    float last = play.advanceTo(30).units.y[0];
    std::pair<float, float> steepest(0, 0);
    float fastest = 0;
    playFor(play, 30, [&](const Frame& frame) {
        steepest = std::max(steepest, {(frame.units.y[0] - last) * 30 / frame.units.speed[0],
                                       frame.units.speed[0]});
        fastest = std::max(fastest, frame.units.speed[0]);
        last = frame.units.y[0];
    });
    ASSERT_GT(steepest.first, 0.15);
    EXPECT_LT(steepest.second, 3.2);
    EXPECT_NEAR(fastest, 4, 0.01);
}

TEST(Inertia, TwoWhoMeetHeadOnGiveWayBeforeTheyTouch) {
    const QByteArray walker = "speed='1.34' acceleration='3' bodyRadius='0.25'";
    const BattlePtr battle = tacticalBattle(block("A", "", 1, 1, {0, -6}, 0, walker) +
                                            block("C", "", 1, 1, {0, 6}, 180, walker));
    SequentialRunner play(battle);
    playFor(play, 10,
            [&](const Frame& frame) { EXPECT_EQ(shareTouching(*battle, frame, 0.95F), 0); });
    EXPECT_GT(play.frame().units.position[0].y, 5);
}

TEST(Inertia, PushesAreSharedByMass) {
    const Units units = after(20, soldier("Red", 0, 0, "speed='0' mass='300'") +
                                      soldier("Red", 0.7, 0, "speed='0' mass='100'"));
    EXPECT_NEAR(units.position[0].x, -0.025, 0.002);
    EXPECT_NEAR(units.position[1].x, 0.775, 0.002);
}

TEST(Inertia, ALongBodyIsPushedAndHitAlongItsLength) {
    const QByteArray lorry =
        "speed='0' turnRate='0' fireRate='0' bodyLength='8' health='1000' mass='9000'";
    EXPECT_GT(after(20, soldier("Red", 0, 0, lorry) + soldier("Red", 0.3, 3, "speed='0' mass='80'"))
                  .position[1]
                  .x,
              0.75);
    const auto healthBeside = [&](const char* z) {
        return frameAt(tacticalBattle("<area name='M' x='9' radius='0.5' z='" + QByteArray(z) +
                                      "'/>" + block("B", "", 1, 1, {0, 0}, 0, lorry) +
                                      block("A", "", 1, 1, {-5, QByteArray(z).toFloat()}, 90,
                                            "spread='0'", "<order kind='shoot' area='M'/>")),
                       150)
            .units.health[0];
    };
    EXPECT_LT(healthBeside("3"), 1000);
    EXPECT_EQ(healthBeside("5.5"), 1000);
}

const QByteArray walkers =
    "team='Red' name='A' speed='1.34' acceleration='3' bodyRadius='0.2' pursue='false' ";

/// The speeds are those of the Jülich Research Centre's corridor experiments. They are measured in
/// the middle of a wide crowd, before its edges have thinned it.
TEST(Inertia, WalkersSlowDownInACrowdAsPeopleDo) {
    for (const auto [density, speed] :
         {std::pair(0.5, 1.34), {1.14, 1.2}, {1.68, 0.96}, {2.06, 0.66}}) {
        const int count = qRound(density * 1800);
        SequentialRunner play(tacticalBattle("<placement width='30' depth='60' " + walkers +
                                             "count='" + QByteArray::number(count) + "'/>"));
        const Units before = play.advanceTo(150).units;
        const Units& now = play.advanceTo(180).units;
        double sum = 0;
        int inside = 0;
        for (UnitNumber unit = 0; unit < count; ++unit) {
            if (glm::all(glm::lessThan(glm::abs(before.position[unit]), glm::vec2(8)))) {
                sum += now.position[unit].y - before.position[unit].y;
                ++inside;
            }
        }
        std::cout << density << " a square metre: " << sum / inside << " m/s\n";
        EXPECT_NEAR(inside / 256.0, density, 0.15 * density);
        EXPECT_NEAR(sum / inside, speed, 0.25 * speed) << density;
    }
}

/// Reported flows are 2.3 to 2.5 people a second for each metre.
TEST(Inertia, WalkersFlowThroughAGapAsPeopleDo) {
    for (const float width : {2.4F, 4.4F}) {
        const BattlePtr battle = tacticalBattle(
            terrainWithGap(width) + "<placement width='16' depth='20' z='-14' count='600' " +
            walkers + "/>");
        // A walker's middle stays on allowed ground, so his body has his own width more.
        const NavGrid& navGrid = battle->armies[0].flowFields->navGrid;
        double open = 0.4;
        for (int step = -100; step < 100; ++step) {
            open += navGrid.allows({(static_cast<float>(step) + 0.5F) / 10, 0.1F}) ? 0.1 : 0;
        }
        SequentialRunner play(battle);
        const auto passedBy = [&](int seconds) {
            return std::ranges::count_if(play.advanceTo(30 * seconds).units.position,
                                         [](glm::vec2 at) { return at.y > 0; });
        };
        const auto early = passedBy(10);
        const double flow = static_cast<double>(passedBy(40) - early) / 30 / open;
        std::cout << open << " m: " << flow << " a second and metre\n";
        EXPECT_NEAR(flow, 2.4, 0.25 * 2.4) << open;
    }
}

} // namespace
} // namespace sandtable
