#include "model/terrain/brush.h"
#include "tests/support/structures.h"
#include "tests/support/tactics.h"

#include <gtest/gtest.h>

// Armies that fight in ranks.
namespace sandtable {
namespace {

/// Whether Red fights the block of Blue, which faces -Z, on its front and on both its flanks.
bool fightsOnThreeSides(const Battle& battle, const Frame& frame) {
    const Bounds blue = planOf(battle, frame, 1);
    std::array<int, 3> fighters{};
    for (const UnitNumber unit : livingOf(battle, frame, 0)) {
        const glm::vec2 at = frame.units.position[unit];
        const int side = at.y < blue.low.y + 3 ? 0 : at.x < blue.centre().x ? 1 : 2;
        fighters[side] += int{frame.units.state[unit] == UnitState::Attack};
    }
    return std::ranges::min(fighters) >= 4;
}

TEST(Ranks, ThatAdvanceToDeepWaterCrossByTheFord) {
    const BattlePtr battle = tacticalBattle(
        "<terrain size='200'/><water name='R' width='10' depth='2'><controlPoint x='-100'/>"
        "<controlPoint x='30'/><controlPoint x='36' depth='0.4'/><controlPoint x='48' depth='0.4'/>"
        "<controlPoint x='54'/><controlPoint x='100'/></water>" +
        block("A", "Infantry", 40, 10, {0, -20}, 0) +
        block("B", "Infantry", 40, 10, {-20, 85}, 180, {}, holds));
    SequentialRunner play(battle);
    EXPECT_TRUE(playUntil(play, 120, isFighting));
}

TEST(Ranks, AWideLineFoldsRoundANarrowOneWithoutPilingUp) {
    for (const auto [seed, attackers] : {std::pair(1, 600), {2, 600}, {3, 400}, {4, 900}}) {
        SCOPED_TRACE(seed);
        const BattlePtr battle =
            tacticalBattle(block("A", "Infantry", attackers, attackers / 8, {0, -20}, 0) +
                               block("B", "Infantry", 150, 16, {0, 10}, 180, {}, holds),
                           seed);
        SequentialRunner play(battle);
        ASSERT_TRUE(playUntil(play, 20, isFighting));
        bool hasFolded = false;
        playFor(play, 20, [&](const Frame& frame) {
            hasFolded = hasFolded || fightsOnThreeSides(*battle, frame);
            EXPECT_LE(frame.number % 15 == 0 ? shareTouching(*battle, frame) : 0, 0.25);
        });
        EXPECT_TRUE(hasFolded);
    }
}

/// The widest stretch of the front, away from its ends, in which no man of Red is within three
/// metres of an enemy. Each is given as the metre at which it lies.
std::set<int> gapsInFront(const Battle& battle, const Frame& frame, int halfWidth) {
    std::set<int> gaps;
    for (int metre = -halfWidth; metre <= halfWidth; ++metre) {
        gaps.insert(metre);
    }
    for (const UnitNumber unit : livingOf(battle, frame, 0)) {
        const UnitNumber target = frame.units.target[unit];
        const glm::vec2 at = frame.units.position[unit];
        if (target != noUnit && glm::distance(at, frame.units.position[target]) < 2) {
            std::erase_if(
                gaps, [&](int metre) { return std::abs(static_cast<float>(metre) - at.x) < 1.3F; });
        }
    }
    return gaps;
}

TEST(Ranks, TwoLinesMeetAlongTheirWidthAndFillTheirGaps) {
    for (const auto [seed, files] : {std::pair(1, 75), {2, 75}, {3, 40}}) {
        SCOPED_TRACE(seed);
        const BattlePtr battle =
            tacticalBattle(block("A", "Infantry", 8 * files, files, {0, -25}, 0) +
                               block("B", "Infantry", 8 * files, files, {4, 25}, 180),
                           seed);
        SequentialRunner play(battle);
        ASSERT_TRUE(playUntil(play, 20, isFighting));
        play.advanceTo(play.frame().number + 90);
        const int half = files * 6 / 10 - 3;
        std::map<int, int> openFor;
        playFor(play, 20, [&](const Frame& frame) {
            const std::set<int> gaps = gapsInFront(*battle, frame, half);
            EXPECT_LE(gaps.size(), 2 * half / 10);
            for (int metre = -half; metre <= half; ++metre) {
                openFor[metre] = gaps.contains(metre) ? openFor[metre] + 1 : 0;
                EXPECT_NE(openFor[metre], 90) << metre;
            }
        });
        EXPECT_LT(livingOf(*battle, play.frame(), 0).size(), 7 * files); // Men have fallen.
    }
}

TEST(Ranks, ALineBendsWhereItIsPressed) {
    const BattlePtr battle = tacticalBattle(
        block("A", "Infantry", 600, 75, {0, 0}, 0, "damage='0'", holds) +
        block("B", "Infantry", 150, 15, {0, 20}, 180, "damage='0' fireRate='1.4' block='0.9'"));
    const Frame frame = frameAt(battle, 900);
    float middle = -100;
    float wings = -100;
    for (const UnitNumber unit : livingOf(*battle, frame, 0)) {
        const glm::vec2 at = frame.units.position[unit];
        middle = std::abs(at.x) < 3 ? std::max(middle, at.y) : middle;
        wings = std::abs(at.x) > 30 ? std::max(wings, at.y) : wings;
    }
    EXPECT_LT(middle, wings - 2);
}

TEST(Ranks, OrdersGiveEachShape) {
    const auto sizeIn = [](const QByteArray& shape) {
        const BattlePtr battle = tacticalBattle(block(
            "A", "Infantry", 400, 25, {0, -30}, 0, "looseness='0'",
            "<order kind='follow' facing='90' " + shape + "><waypoint x='30' z='0'/></order>"));
        const Frame frame = frameAt(battle, 1800);
        const Bounds plan = planOf(*battle, frame, 0);
        EXPECT_NEAR(plan.high.x, 30, 1) << shape.data(); // The waypoint is the middle of the front.
        EXPECT_NEAR(plan.centre().y, 0, 1.5) << shape.data();
        EXPECT_EQ(std::ranges::count(frame.units.state, UnitState::Idle), 400) << shape.data();
        return glm::vec2(plan.size().y, plan.size().x);
    };
    const glm::vec2 line = sizeIn("shape='line' frontage='60'");
    EXPECT_NEAR(line.x, 60, 1.5);
    EXPECT_NEAR(line.y, 7 * 1.2, 1.5);
    EXPECT_NEAR(sizeIn("shape='column' frontage='8.4'").y, 49 * 1.2, 2);
    const glm::vec2 square = sizeIn("shape='square'");
    EXPECT_NEAR(square.x, square.y, 1.5);
    const glm::vec2 wedge = sizeIn("shape='wedge'");
    EXPECT_NEAR(wedge.x, 2 * wedge.y, 4);
}

TEST(Ranks, ArmiesNarrowForAGapTakeTurnsAndFormAgain) {
    const auto toLine = [](const char* x) {
        return "<order kind='follow' shape='line' frontage='40' facing='0'><waypoint z='50' x='" +
               QByteArray(x) + "'/></order>";
    };
    const BattlePtr battle = tacticalBattle(
        terrainWithGap(12) + block("A", "Infantry", 240, 30, {-20, -40}, 0, {}, toLine("-25")) +
        block("C", "Infantry", 240, 30, {22, -44}, 0, {}, toLine("25")));
    SequentialRunner play(battle);
    playFor(play, 90, [&](const Frame& frame) {
        // Men brush against each other for a moment as a line files into a column.
        EXPECT_LE(frame.number % 30 == 0 ? shareTouching(*battle, frame) : 0, 0.3) << frame.number;
    });
    for (const ArmyNumber army : {0, 1}) {
        const Bounds plan = planOf(*battle, play.frame(), army);
        EXPECT_NEAR(plan.size().x, 40, 2.5);
        EXPECT_NEAR(plan.high.y, 50, 1.5);
        EXPECT_GT(plan.low.y, 39);
    }
}

TEST(Ranks, ThoseInFrontPassAGapFirstWhileTheRestKeepClearOfIt) {
    const auto formsAt = [](int x, int z) {
        return QString("<order kind='follow' shape='line' frontage='24' facing='0'><waypoint "
                       "x='%1' z='%2'/></order>")
            .arg(x)
            .arg(z)
            .toUtf8();
    };
    const BattlePtr battle = tacticalBattle(
        terrainWithGap(8) + block("Rear", "Infantry", 120, 30, {0, -42}, 0, {}, formsAt(0, 30)) +
        block("Centre", "Infantry", 200, 20, {0, -22}, 0, {}, formsAt(0, 60)) +
        block("Wing", "Infantry", 200, 20, {40, -22}, 0, {}, formsAt(35, 60)));
    SequentialRunner play(battle);
    std::vector<ArmyNumber> through;
    double mostTouching = 0;
    playFor(play, 110, [&](const Frame& frame) {
        for (ArmyNumber army = 0; army < 3; ++army) {
            if (planOf(*battle, frame, army).low.y > 2 && std::ranges::count(through, army) == 0) {
                through.push_back(army);
            }
        }
        mostTouching =
            std::max(mostTouching, frame.number % 30 == 0 ? shareTouching(*battle, frame) : 0);
    });
    EXPECT_EQ(through, (std::vector<ArmyNumber>{1, 2, 0}));
    EXPECT_LT(mostTouching, 0.25);
}

TEST(Ranks, AnArmyGoesRoundABroadObstacleAsABody) {
    Heightfield ground(200);
    dab(ground, {Brush::Kind::Forbid, 12}, {5, 0});
    const BattlePtr battle = tacticalBattle(
        "<terrain size='200' noGo='" + fieldText(Bulk(BulkOf(ground.noGo))).toUtf8() + "'/>" +
        block("A", "Infantry", 400, 40, {0, -60}, 0, {},
              "<order kind='follow' facing='0'><waypoint z='70'/></order>"));
    SequentialRunner play(battle);
    playFor(play, 80, [&](const Frame& frame) {
        EXPECT_LT(frame.number % 30 == 0 ? shareTouching(*battle, frame) : 0, 0.25) << frame.number;
    });
    EXPECT_GT(planOf(*battle, play.frame(), 0).low.y, 55);
}

TEST(Ranks, ADeepArmyDoesNotKeepFacingAbout) {
    const BattlePtr diagonal =
        tacticalBattle(block("A", "Infantry", 600, 20, {60, 28}, -48) +
                       block("B", "Infantry", 200, 58, {0, 0}, 180, {}, holds));
    SequentialRunner play(diagonal);
    EXPECT_TRUE(playUntil(play, 45, isFighting));

    const BattlePtr stepsBack = tacticalBattle(block(
        "A", "Infantry", 600, 20, {0, 0}, 0, {}, "<order kind='follow'><waypoint z='0'/></order>"));
    EXPECT_NEAR(planOf(*stepsBack, frameAt(stepsBack, 600), 0).high.y, 0, 1.5);
}

TEST(Ranks, AnArmyHoldsTheFrontThatItWasSentTo) {
    const BattlePtr battle = tacticalBattle(
        block("A", "Infantry", 100, 20, {0, -20}, 0, {},
              "<order kind='follow' shape='line' facing='0'><waypoint z='0'/></order>") +
        block("B", "Infantry", 100, 20, {0, 15}, 180, {}, holds));
    EXPECT_NEAR(planOf(*battle, frameAt(battle, 900), 0).high.y, 0, 1);
}

TEST(Ranks, AnArmyThatIsCutOffFromItsEnemyHaltsInItsRanks) {
    const BattlePtr battle =
        tacticalBattle(terrainWithGap(-2) + block("A", "Infantry", 100, 20, {0, -30}, 0) +
                       block("B", "Infantry", 100, 20, {0, 30}, 180, {}, holds));
    const Bounds plan = planOf(*battle, frameAt(battle, 900), 0);
    EXPECT_NEAR(plan.high.y, -5, 3);
    EXPECT_NEAR(plan.size().x, 19 * 1.2, 1.5);
    EXPECT_LT(plan.size().y, 7);
}

TEST(Ranks, AKeyMovesTheFormationWithItsMen) {
    const BattlePtr battle = tacticalBattle(
        block("A", "Infantry", 100, 20, {0, 0}, 0, {}, holds + "<key time='1' moveX='60'/>"));
    EXPECT_NEAR(planOf(*battle, frameAt(battle, 600), 0).centre().x, 60, 1);
}

TEST(Ranks, HorseGoRoundTheirOwnFootToAFlank) {
    const BattlePtr battle = tacticalBattle(
        block("A", "Infantry", 400, 30, {0, -12}, 0, "health='100'") +
        block("B", "Infantry", 400, 30, {0, 12}, 180, "health='100'", holds) +
        block("H", "Cavalry", 48, 12, {70, -50}, -90, {},
              holds + "<order kind='charge' target='B' when='contact' whenArmy='A'/>"));
    SequentialRunner play(battle);
    ASSERT_TRUE(playUntil(play, 40, [](const Frame& frame) {
        return frame.armies[2].ranks.phase == RanksPhase::Engaged;
    }));
    const Bounds horse = planOf(*battle, play.frame(), 2);
    EXPECT_GT(horse.centre().x, planOf(*battle, play.frame(), 1).high.x);
    EXPECT_GT(horse.centre().y, planOf(*battle, play.frame(), 0).high.y);
}

TEST(Ranks, AnArmyWheelsToAnEnemyOnItsFlank) {
    const BattlePtr battle =
        tacticalBattle(block("A", "Infantry", 200, 25, {0, 0}, 0) +
                       block("B", "Infantry", 200, 25, {80, 0}, -90, {}, holds));
    SequentialRunner play(battle);
    ASSERT_TRUE(playUntil(play, 60, isFighting));
    const Bounds plan = planOf(*battle, play.frame(), 0);
    EXPECT_GT(plan.size().y, 27);
    EXPECT_LT(plan.size().x, 14);
}

TEST(Ranks, LoosenessBreaksTheLattice) {
    const auto meanStray = [](const char* looseness) {
        const Units units =
            frameAt(tacticalBattle(block("A", "Infantry", 400, 20, {0, 0}, 0, looseness, holds)),
                    60)
                .units;
        float sum = 0;
        for (const glm::vec2 at : units.position) {
            sum += glm::length(glm::fract(at / 1.2F) - 0.5F) * 1.2F;
        }
        return sum / 400;
    };
    EXPECT_LT(meanStray("looseness='0'"), 0.01);
    EXPECT_GT(meanStray("looseness='0.5'"), 0.25);
}

TEST(Ranks, ArmiesSentToOnePlaceStandSideBySide) {
    const QByteArray order = "<order kind='follow'><waypoint z='20'/></order>";
    for (const char* unit : {"", "Infantry"}) {
        const BattlePtr battle =
            tacticalBattle(block("A", unit, 100, 13, {-20, -25}, 0, {}, order) +
                           block("C", unit, 100, 13, {20, -25}, 0, {}, order));
        EXPECT_EQ(shareTouching(*battle, frameAt(battle, 1500), 0.9F), 0) << unit;
    }
}

TEST(Ranks, OddArmiesFightOn) {
    const QByteArray enemy = block("B", "Infantry", 20, 10, {0, 30}, 180, "damage='0'", holds);
    const auto redWins = [](const QByteArray& content) {
        const BattlePtr battle = tacticalBattle(content);
        SequentialRunner play(battle);
        return playUntil(play, 170,
                         [&](const Frame& frame) { return livingOf(*battle, frame, 0).empty(); });
    };
    EXPECT_TRUE(redWins(enemy + block("A", "Infantry", 3, 3, {0, 0}, 0) +
                        block("C", "Infantry", 0, 1, {0, 0}, 0)));
    EXPECT_TRUE(redWins(enemy + block("A", "Infantry", 1, 1, {0, 0}, 0, "damage='9'")));
    // One man's desertion leaves the rest an army, and a flyer overhead does not distract them.
    EXPECT_TRUE(redWins(
        enemy + block("A", "Infantry", 30, 10, {0, 0}, 0, {}, "<key soldier='0' team='Blue'/>") +
        block("Bird", "", 1, 1, {0, 5}, 0, dummy + " altitude='30'")));
    // Shooters go on until they can see past a wall.
    EXPECT_TRUE(redWins(enemy + block("A", "Riflemen", 20, 10, {0, -20}, 0, "tactics='ranks'") +
                        cubesOf({"wall 0 0 0 <fix name='1' position='0 -0.1 0'/><hold bones='1'/>"
                                 "<volume size='40 4 1' position='0 2 0'/>"}) +
                        "<building name='W' structure='S' z='15'/>"));
    // A key that makes a man attack gives him nothing to shoot at.
    EXPECT_TRUE(frameAt(tacticalBattle(
                            enemy + block("A", "", 1, 1, {0, -50}, 0, {},
                                          "<order kind='shoot' target='B'/><key state='attack'/>")),
                        90)
                    .shots.empty());
}

TEST(Ranks, AFactorysProductsTakeTheShapeOfItsFirstOrder) {
    const BattlePtr battle = tacticalBattle(
        block("A", "", 1, 1, {0, -30}, 0,
              "static='true' produces='Infantry' produceCount='16' produceEvery='0.5'",
              "<order kind='follow' shape='column' frontage='1.3'><waypoint z='20'/></order>"));
    EXPECT_EQ(frameAt(battle, 1200).armies[0].ranks.files, 2);
}

TEST(Ranks, AFormationThatCannotFitIsAProblemAndTheBattleGoesOn) {
    const BattlePtr battle = tacticalBattle(
        "<terrain size='100'/>" +
        block("A", "Infantry", 300, 20, {0, -20}, 0, {},
              "<order kind='follow' shape='line' frontage='150'><waypoint z='20'/></order>"));
    EXPECT_TRUE(warnsOf(*battle, "does not fit"));
    EXPECT_GT(planOf(*battle, frameAt(battle, 1200), 0).high.y, 19);
    EXPECT_TRUE(
        warnsOf(*tacticalBattle(block("A", "Horde", 9, 3, {0, 0}, 0, {}, "<order shape='line'/>")),
                "only an army in ranks"));
}

} // namespace
} // namespace sandtable
