#include "model/presentation/unit_pose.h"
#include "tests/support/tactics.h"

#include <gtest/gtest.h>

// What units are seen to do, beside their state.
namespace sandtable {
namespace {

const QByteArray models = "<model name='rifle' file=':/examples/soldier.glb'/><model name='sword' "
                          "file=':/examples/swordsman.glb'/>";

/// The clips that a unit plays, in their order, without repeats.
QString clipsPlayed(const BattlePtr& battle, UnitNumber unit, int seconds) {
    QStringList names;
    SequentialRunner play(battle);
    playFor(play, seconds, [&](const Frame& frame) {
        if (const QString name = clipOf(*battle, frame, unit);
            names.isEmpty() || names.back() != name) {
            names << name;
        }
    });
    return names.join(' ');
}

TEST(Actions, TheGaitFollowsTheSpeed) {
    // The soldier's script plants his foot at 1.7 m/s in the walk, and at 4 m/s in the run.
    EXPECT_EQ(clipsPlayed(tacticalBattle(
                              models + block("A", "", 1, 1, {0, 0}, 0, "model='rifle' speed='1.5'",
                                             "<key time='1' speed='4'/><key time='2' speed='2'/>")),
                          0, 3),
              "walk run walk");
}

TEST(Actions, AFlinchOrABlockStartsAsTheBlowLands) {
    const BattlePtr battle = tacticalBattle(
        models +
        block("A", "Infantry", 1, 1, {0, 0}, 0, "model='sword' health='999' fireRate='0'", holds) +
        block("B", "Infantry", 1, 1, {0, 3}, 180, "model='sword'"));
    std::map<QString, int> reactions;
    float health = 999;
    SequentialRunner play(battle);
    playFor(play, 40, [&](const Frame& frame) {
        if (frame.units.conduct[0].struckOn == frame.number) {
            const bool isHurt =
                frame.units.health[0] < std::exchange(health, frame.units.health[0]);
            EXPECT_EQ(clipOf(*battle, frame, 0), isHurt ? "hit" : "block");
            EXPECT_EQ(frame.units.animation[0].since, frame.number);
            EXPECT_TRUE(clipOf(*battle, frame, 1).startsWith("attack"));
            EXPECT_NEAR(frame.units.animation[1].current.phase, 0.45, 0.05);
            ++reactions[clipOf(*battle, frame, 0)];
        }
    });
    EXPECT_GT(reactions["hit"], 3);
    EXPECT_GT(reactions["block"], 3);
}

TEST(Actions, AShooterFiresReloadsAndAims) {
    const BattlePtr battle = tacticalBattle(
        models +
        block("A", "", 1, 1, {0, 0}, 0, "model='rifle' fireRate='0.25' strikeAt='0'", holds) +
        block("B", "", 1, 1, {0, 10}, 180, "fireRate='0' health='99'", holds));
    EXPECT_TRUE(clipsPlayed(battle, 0, 10).contains("attack reload aim attack"));
}

TEST(Actions, TheDeadFallAwayFromTheirKiller) {
    for (const int heading : {0, 180, 90, -90}) {
        const BattlePtr battle = tacticalBattle(
            models +
                block("A", "", 1, 1, {0, 0}, heading,
                      "model='rifle' health='1' sight='0' turnRate='0' static='true'") +
                block("B", "", 1, 1, {0, -8}, 0, "spread='0'", holds),
            2);
        const Frame frame = frameAt(battle, 240);
        ASSERT_FALSE(frame.units.isAlive(0));
        const Bounds body = boundsOf(UnitPose(*battle, frame, 0).worldVertices());
        EXPECT_GT(body.centre().z, 0.1) << heading << ' ' << qPrintable(clipOf(*battle, frame, 0));
    }
}

TEST(Actions, AManWhoIsRiddenDownFallsAndGetsUp) {
    const auto ridden = [](const QByteArray& clips) {
        return tacticalBattle(models +
                              "<unit name='U' base='Infantry' model='sword' health='999'>" + clips +
                              "</unit>" + block("A", "U", 1, 1, {0, 0}, 180, {}, holds) +
                              block("B", "Cavalry", 1, 1, {0, -40}, 0));
    };
    EXPECT_TRUE(clipsPlayed(ridden({}), 0, 12).contains("knocked-down get-up"));
    EXPECT_TRUE(clipsPlayed(ridden("<clip name='idle'/><clip name='death' state='dead'/>"), 0, 12)
                    .contains("idle death idle"));
}

TEST(Actions, TheBrokenFleeAndTheWinnersCheer) {
    const BattlePtr battle =
        tacticalBattle(models + block("A", "Infantry", 1, 1, {0, 0}, 0, "model='sword'", holds) +
                       block("B", "Infantry", 1, 1, {0, 30}, 180, "model='sword' morale='0.3'",
                             "<order kind='rout'/>"));
    EXPECT_TRUE(clipsPlayed(battle, 0, 30).contains("cheer"));
    EXPECT_TRUE(clipsPlayed(battle, 1, 5).endsWith("flee"));
}

TEST(Actions, AKeyPlaysAnyClip) {
    const auto keyed = [](const QByteArray& keys) {
        return tacticalBattle(models + "<unit name='U' model='sword'><clip name='idle'/></unit>" +
                              block("A", "U", 2, 2, {0, 0}, 0, {}, holds + keys));
    };
    const BattlePtr once = keyed("<key time='1' soldier='1' clip='cheer'/>");
    EXPECT_EQ(clipsPlayed(once, 0, 4), "idle");
    EXPECT_EQ(clipsPlayed(once, 1, 4), "idle cheer idle");
    EXPECT_EQ(clipsPlayed(keyed("<key time='1' clip='kneel' loop='true'/>"), 0, 9), "idle kneel");
    EXPECT_EQ(
        clipsPlayed(keyed("<key time='1' clip='kneel' loop='true'/><key time='5' loop='false'/>"),
                    0, 9),
        "idle kneel idle");
    EXPECT_TRUE(warnsOf(*keyed("<key clip='dance'/>"), "no clip named"));
}

TEST(Actions, TheyNeverChangeTheBattle) {
    const auto fight = [](const QByteArray& model) {
        const BattlePtr battle =
            tacticalBattle(models + block("A", "Infantry", 30, 10, {0, 0}, 0, model) +
                           block("B", "Infantry", 30, 10, {0, 12}, 180, model));
        const Frame frame = frameAt(battle, 600);
        return std::pair(frame.units.position, frame.units.health);
    };
    EXPECT_EQ(fight("model='sword'"), fight({}));
}

} // namespace
} // namespace sandtable
