#include "model/navigation/flow_field.h"
#include "model/playback/sequential_runner.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

/// Its mouth faces -Z.
QByteArray uShapedWall() {
    return walledTerrain(200, {{-30, -30}, {-30, 10}, {30, 10}, {30, -30}});
}

/// Plays the battle, and fails if anybody sets foot where he may not.
Frame playedSafely(const BattlePtr& battle, int seconds) {
    SequentialRunner play(battle);
    for (int number = 0; number <= 30 * seconds; ++number) {
        const Units& units = play.advanceTo(number).units;
        for (UnitNumber unit = 0; unit < battle->unitCount(); ++unit) {
            if (!battle->batchOf(unit).flowFields->navGrid.allows(units.position[unit])) {
                ADD_FAILURE() << "unit " << unit << " on frame " << number;
                return play.frame();
            }
        }
    }
    return play.frame();
}

std::ptrdiff_t countPast(const Frame& frame, float z) {
    return std::ranges::count_if(frame.units.position, [z](glm::vec2 at) { return at.y > z; });
}

TEST(Routes, AnArmyMarchesRoundAUShapedWallFromOutsideOrInside) {
    for (const QByteArray z : {"-70", "-10"}) {
        const BattlePtr battle =
            battleOf(uShapedWall() + "<placement team='Red' count='600' width='50' depth='25' z='" +
                     z + "'/>");
        ASSERT_EQ(battle->unitCount(), 600);
        EXPECT_GE(countPast(playedSafely(battle, 50), 15), 594) << z.toStdString();
    }
}

TEST(Routes, AnArmyGoesRoundItToAnEnemy) {
    const BattlePtr battle = battleOf(
        uShapedWall() +
        "<placement team='Red' count='300' width='50' z='-15' sight='150' range='12' damage='0'/>" +
        soldier("Blue", 0, 50, "static='true' fireRate='0'"));
    EXPECT_GE(countPast(playedSafely(battle, 60), 15), 298);
    EXPECT_TRUE(SequentialRunner(battle, 1).advanceTo(600) ==
                SequentialRunner(battle, 2).advanceTo(600));
}

TEST(Routes, AFieldSaysTheSameOfACellHoweverFarItReaches) {
    const BattlePtr battle = battleOf(uShapedWall() + soldier("Red", 0, 0));
    const NavGrid& navGrid = battle->batches[0].flowFields->navGrid;
    const Cell goal = navGrid.cellOf({0, 20});
    const std::vector<Cell> wanted{navGrid.cellOf({0, 0}), navGrid.cellOf({-99, -99})};
    const FlowField near(navGrid, goal, std::span(wanted).first(1));
    const FlowField far(navGrid, goal, wanted);
    EXPECT_TRUE(near.headingAt(wanted[0]));
    for (Cell cell = 0; cell < navGrid.side() * navGrid.side(); ++cell) {
        ASSERT_TRUE(!near.covers(cell) || near.headingAt(cell) == far.headingAt(cell)) << cell;
    }
    EXPECT_FALSE(FlowField(navGrid, goal, {}).covers(wanted[0]));
}

TEST(Routes, WithNoWayRoundAUnitStandsAtTheWall) {
    const Frame frame =
        playedSafely(battleOf(walledTerrain(200, {{-100, 0}, {100, 0}}) + soldier("Red", 0, -30) +
                              soldier("Blue", 0, 60, "static='true'")),
                     20);
    EXPECT_EQ(frame.units.state[0], UnitState::Idle);
    EXPECT_NEAR(frame.units.position[0].y, -3, 1);
}

TEST(Routes, EachTemplateKeepsToItsOwnSlopeLimit) {
    // A bank of 45° right across the terrain, from z = 0 to z = 10.
    const Scratch folder;
    const QString bank = folder.write("bank.obj", "v -50 0 -50\nv 50 0 -50\nv -50 0 0\nv 50 0 0\nv "
                                                  "-50 10 10\nv 50 10 10\nv -50 10 50\nv 50 10 50\n"
                                                  "f 1 2 4 3\nf 3 4 6 5\nf 5 6 8 7\n");
    const Frame frame = playedSafely(battleOf("<terrain size='100' file='" + bank.toUtf8() + "'/>" +
                                              soldier("Red", -9, -20, "maxSlope='40'") +
                                              soldier("Red", 9, -20, "maxSlope='50'")),
                                     10);
    EXPECT_LT(frame.units.y[0], 0.1);
    EXPECT_FLOAT_EQ(frame.units.y[1], 10);
}

TEST(Routes, NobodyStartsOnForbiddenGround) {
    const QByteArray terrain = walledTerrain(200, {{0, -50}, {0, 50}});
    for (const QByteArray count : {"100", "600"}) {
        const BattlePtr battle =
            battleOf(terrain + "<placement name='P' team='Red' width='20' depth='30' count='" +
                     count + "'/>");
        EXPECT_EQ(battle->unitCount(), count.toInt());
        EXPECT_TRUE(std::ranges::all_of(battle->constants.start, [](const Spot& spot) {
            return std::abs(spot.position.x) >= 2;
        }));
    }
    const BattlePtr line = battleOf(
        terrain +
        "<placement name='P' team='Red' style='lineStraight' x='-4.5' stepX='1' count='10'/>");
    EXPECT_TRUE(line->problems.at(0).message.startsWith("only 6 of its 10 units fit"));
}

} // namespace
} // namespace sandtable
