#include "model/playback/events.h"
#include "tests/support/program.h"
#include "tests/support/tactics.h"

#include <gtest/gtest.h>

// Wavering, breaking and rallying.
namespace sandtable {
namespace {

/// Plays until an army breaks, and returns the share that it has lost by then.
double lossesAtBreak(const BattlePtr& battle, std::optional<ArmyNumber> expected = {}) {
    SequentialRunner play(battle);
    const auto hasBroken = [](const FormationState& each) { return each.brokeOn.has_value(); };
    EXPECT_TRUE(playUntil(play, 120, [&](const Frame& frame) {
        return std::ranges::any_of(frame.formations, hasBroken);
    }));
    const auto loser = static_cast<ArmyNumber>(
        std::ranges::find_if(play.frame().formations, hasBroken) - play.frame().formations.begin());
    EXPECT_EQ(loser, expected.value_or(loser));
    return 1 - static_cast<double>(livingOf(*battle, play.frame(), loser).size()) /
                   battle->armies[loser].count;
}

TEST(Morale, TheLoserBreaksNearItsShareAndSoonerIfHitInTheRear) {
    for (const auto [seed, men] : {std::pair(1, 300), {2, 300}, {3, 120}, {4, 600}}) {
        const QByteArray mirrored =
            block("A", "Infantry", men, men / 6, {0, -15}, 0, "morale='0.3'") +
            block("B", "Infantry", men, men / 6, {0, 15}, 180, "morale='0.3'");
        const double inFront = lossesAtBreak(tacticalBattle(mirrored, seed));
        EXPECT_NEAR(inFront, 0.3, 0.1) << seed;
        const QByteArray behind =
            block("C", "Infantry", men / 2, men / 6, {0, 30}, 180, "morale='1'");
        EXPECT_LE(lossesAtBreak(tacticalBattle(mirrored + behind, seed), 1), inFront * 2 / 3)
            << seed;
    }
}

TEST(Morale, ABrokenArmyFleesAndLosesTheBattle) {
    const BattlePtr battle =
        tacticalBattle(block("A", "Infantry", 200, 25, {0, -15}, 0, "damage='2'") +
                       block("B", "Infantry", 200, 25, {0, 15}, 180, "morale='0.2'"));
    SequentialRunner play(battle);
    Events events;
    ASSERT_TRUE(playUntil(play, 60, [&](const Frame& frame) {
        addEvents(*battle, frame, events);
        return winnerOf(*battle, frame) == 0;
    }));
    std::erase_if(events, [](const Event& event) { return event.kind != EventKind::Morale; });
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0].morale.status, MoraleStatus::Wavering);
    EXPECT_EQ(causesText(events[1].morale.stress), "losses");
    const Frame& later = play.advanceTo(play.frame().number + 900);
    EXPECT_GT(livingOf(*battle, later, 1).size(), 100U);
    EXPECT_GT(planOf(*battle, later, 1).low.y, planOf(*battle, later, 0).high.y + 20);
}

/// Two armies of Blue, of which the first has lost that many of its hundred. They are far from Red.
QByteArray neighbours(int dead, float apart, const QByteArray& secondsOrders) {
    QByteArray keys;
    for (int man = 0; man < dead; ++man) {
        keys += "<key time='1' state='dead' soldier='" + QByteArray::number(man) + "'/>";
    }
    return block("B1", "Infantry", 100, 10, {0, 0}, 180, "morale='0.3'", holds + keys) +
           block("B2", "Infantry", 100, 10, {apart, 0}, 180, "morale='0.3'",
                 holds + secondsOrders) +
           block("B3", "Infantry", 100, 10, {-150, 0}, 180, {}, holds) +
           soldier("Red", 0, -150, dummy);
}

TEST(Morale, PanicSpreadsToShakenNeighboursWhoMayRally) {
    const QByteArray rout = "<order kind='rout' time='5' heading='-90'/>";
    const auto firstBreaks = [](const QByteArray& content) {
        return frameAt(tacticalBattle(content), 600).formations[0].brokeOn.has_value();
    };
    EXPECT_FALSE(firstBreaks(neighbours(19, 20, {})));
    EXPECT_FALSE(firstBreaks(neighbours(0, 20, rout)));
    EXPECT_FALSE(firstBreaks(neighbours(19, 150, rout)));
    ASSERT_TRUE(firstBreaks(neighbours(19, 20, rout)));

    const BattlePtr battle = tacticalBattle(neighbours(19, 20, rout));
    const Frame later = frameAt(battle, 2700);
    EXPECT_EQ(later.armies[0].morale.status, MoraleStatus::Steady);
    EXPECT_LT(glm::length(planOf(*battle, later, 0).size()), 18); // It has formed again.
    EXPECT_EQ(frameAt(tacticalBattle(neighbours(31, 20, {})), 2700).armies[0].morale.status,
              MoraleStatus::Broken);
}

TEST(Morale, TheCommandLineSaysWhoBrokeWhen) {
    const Scratch folder;
    folder.write(
        "p.sandtable",
        projectText("<team name='Red'/><team name='Blue'/>"
                    "<placement name='Left' team='Red' count='4' z='-80' morale='0.2'><order/>"
                    "<key time='1' soldier='0' state='dead'/></placement>"
                    "<placement name='Post' team='Blue' count='1' z='80' static='true'/>",
                    "frames='90'"));
    const QJsonObject outcome = sandtable(folder, "simulate p.sandtable --json").json();
    const QJsonValue left = outcome["armies"][0];
    EXPECT_EQ(left["name"], "Left");
    EXPECT_EQ(left["alive"], 3);
    EXPECT_EQ(left["dead"], 1);
    EXPECT_NEAR(left["broke"].toInt(), 45, 15);
    EXPECT_TRUE(outcome["armies"][1]["broke"].isNull());
    EXPECT_EQ(outcome["winner"], "Blue");
}

} // namespace
} // namespace sandtable
