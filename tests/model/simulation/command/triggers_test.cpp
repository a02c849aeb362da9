#include "model/playback/seed_sweep.h"
#include "tests/support/structures.h"
#include "tests/support/tactics.h"

#include <gtest/gtest.h>

// Orders that wait for a condition.
namespace sandtable {
namespace {

/// A runner of Red who waits far from everything for an order with that trigger.
QByteArray waiting(const QByteArray& trigger) {
    return block("A", "", 1, 1, {-150, -150}, 0, "sight='0'",
                 holds + "<order kind='advance' " + trigger + "/>");
}

/// The frame on which the waiting runner sets off; 0 if he does not within twenty seconds.
int startOf(const QByteArray& content) {
    SequentialRunner play(tacticalBattle(content));
    return playUntil(play, 20, [](const Frame& frame) { return frame.units.speed[0] > 0; })
               ? play.frame().number
               : 0;
}

TEST(Triggers, AnOrderStartsOnTheStepAfterItsConditionAndItsDelay) {
    const QByteArray dies = block(
        "B", "", 4, 2, {0, 0}, 0, {},
        holds + "<key time='1' soldier='0' state='dead'/><key time='3' soldier='1' state='dead'/>");
    EXPECT_EQ(startOf(waiting("when='losses' whenArmy='B' losses='0.5'") + dies), 91);
    EXPECT_EQ(startOf(waiting("when='losses' whenArmy='B' losses='0.25' delay='2'") + dies), 91);
    EXPECT_EQ(startOf(waiting("when='losses' whenArmy='B' losses='0.25' time='5'") + dies), 150);
    EXPECT_EQ(startOf(waiting("when='losses' whenArmy='B' losses='0.75'") + dies), 0);
    EXPECT_EQ(startOf(waiting("when='breaks' whenArmy='B'") +
                      block("B", "", 1, 1, {0, 0}, 0, {}, "<order kind='rout' time='2'/>")),
              61);

    // At 4 m/s, a runner has covered 20.1 m on frame 151.
    const QByteArray runs = block("B", "", 1, 1, {0, 0}, 0);
    EXPECT_EQ(startOf(waiting("when='enters' whenArmy='B' whenArea='G'") + runs +
                      "<area name='G' z='25.1' radius='5'/>"),
              152);
    EXPECT_NEAR(
        startOf(waiting("when='contact' whenArmy='B'") + runs + soldier("Red", 0, 35.1, dummy)),
        153, 1);
}

TEST(Triggers, AnOrderWaitsForOneArmyToArriveOrForItsWholeTeam) {
    const auto goes = [](const char* name, float x, int metres) {
        return block(name, "", 1, 1, {x, 0}, 0, "sight='0'",
                     QString("<order kind='follow'><waypoint x='%1' z='%2'/></order>")
                         .arg(x)
                         .arg(metres)
                         .toUtf8());
    };
    const QByteArray armies = goes("Near", 0, 10) + goes("Far", 50, 40) + goes("B", 100, 150);
    // A formation marches at between half of its units' 4 m/s and all of it.
    EXPECT_NEAR(startOf(waiting("when='arrives' whenArmy='Near'") + armies), 112, 38);
    const int both = startOf(waiting("when='formed'") + armies);
    EXPECT_NEAR(both, 450, 150);
    EXPECT_EQ(startOf(waiting("when='arrives' whenArmy='Far'") + armies), both);
}

TEST(Triggers, AnOrderWaitsForABuildingToFall) {
    const QByteArray content =
        waiting("when='falls' whenBuilding='H'") +
        cubesOf({"wall 0 0 0 <fix name='1' position='0 -0.1 0'/><hold bones='1'/>"}) +
        "<building name='H' structure='S'/>" +
        block("B", "", 1, 1, {0, 10}, 180, "structureDamage='1000' spread='0'",
              "<order kind='bombard' building='H' time='3'/><order/>");
    const int start = startOf(content);
    ASSERT_GT(start, 90);
    EXPECT_EQ(
        std::ranges::min(frameAt(tacticalBattle(content), start).parts, {}, &PartState::fallsOn)
            .fallsOn,
        start - 1);
}

TEST(Triggers, OneThatCannotFireIsAProblemOnItsOrder) {
    const QByteArray stands = block("B", "", 1, 1, {0, 0}, 0, {}, holds) +
                              "<area name='G' z='50'/><area name='Off' z='900'/>";
    const auto warns = [&](const char* trigger, const char* text) {
        return warnsOf(*tacticalBattle(waiting(trigger) + stands), text);
    };
    EXPECT_TRUE(warns("when='breaks' whenArmy='B'", "never breaks"));
    EXPECT_TRUE(warns("when='enters' whenArmy='B' whenArea='G'", "only holds"));
    EXPECT_TRUE(warns("when='enters' whenArea='G'", "waits on itself"));
    EXPECT_TRUE(warns("when='enters' whenArea='Off'", "off the terrain"));
    EXPECT_TRUE(warns("when='enters'", "no area"));
    EXPECT_TRUE(warns("when='falls'", "no building"));
    EXPECT_TRUE(warns("when='arrives' whenArmy='B'", "no waypoint"));
    EXPECT_TRUE(warns("when='formed'", "Form Line"));
    EXPECT_TRUE(warns("when='contact'", "waits on itself"));
    EXPECT_FALSE(
        warnsOf(*tacticalBattle(waiting("when='contact'") + block("B", "", 1, 1, {0, 0}, 0)),
                "never starts"));

    const auto routs = [](const char* name, const char* other, const QByteArray& attributes) {
        return block(name, "", 1, 1, {0, name[0]}, 0, attributes,
                     "<order kind='rout' when='breaks' whenArmy='" + QByteArray(other) + "'/>");
    };
    const BattlePtr circle = tacticalBattle(routs("A", "B", {}) + routs("B", "A", {}));
    EXPECT_TRUE(warnsOf(*circle, "waits on itself"));
    EXPECT_TRUE(frameAt(circle, 30).triggers.empty());
    EXPECT_FALSE(warnsOf(*tacticalBattle(routs("A", "B", "morale='0.3'") + routs("B", "A", {})),
                         "never starts"));
}

TEST(Triggers, ASweepRecordsWhichFired) {
    Project project =
        *tacticalBattle(waiting("when='breaks' whenArmy='B'") +
                        block("B", "", 1, 1, {0, 0}, 0, {}, "<order kind='rout' time='2'/>"))
             ->project;
    project.frames.set(90);
    AssetCache assets(formats());
    const std::map<RecordId, int> expected{{at(project, "placement/A").children[1]->id, 61}};
    EXPECT_EQ(fightWithSeed(project, 1, assets)->firedTriggers, expected);
}

} // namespace
} // namespace sandtable
