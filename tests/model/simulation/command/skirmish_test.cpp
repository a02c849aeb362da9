#include "model/navigation/flow_field.h"
#include "tests/support/structures.h"
#include "tests/support/tactics.h"

#include <gtest/gtest.h>

// Skirmishers.
namespace sandtable {
namespace {

QByteArray riflemen(int each, int width) {
    const QByteArray both =
        QString("unit='Riflemen' count='%1' width='%2' depth='20'").arg(each).arg(width).toUtf8();
    return "<placement name='A' team='Red' z='-55' " + both +
           "/><placement name='B' team='Blue' z='55' heading='180' " + both + "/>";
}

TEST(Skirmish, RiflemenKeepTheirDistance) {
    for (const auto [seed, each] : {std::pair(1, 400), {2, 400}, {3, 150}}) {
        SCOPED_TRACE(seed);
        const BattlePtr battle = tacticalBattle(riflemen(each, each / 5), seed);
        SequentialRunner play(battle);
        playFor(play, 40, [&](const Frame& frame) {
            const bool counts = frame.number > 60 && frame.number % 30 == 0;
            EXPECT_LE(counts ? shareTouching(*battle, frame) : 0, 0.1) << frame.number;
        });
        EXPECT_LT(livingOf(*battle, play.frame(), 0).size(), each / 2);
    }
}

TEST(Skirmish, SomeBoundForwardWhileOthersFire) {
    const BattlePtr battle =
        tacticalBattle(riflemen(100, 80).replace("depth='20'", "depth='4' damage='0'"));
    SequentialRunner play(battle);
    ASSERT_TRUE(playUntil(play, 20, isFighting));
    const float start = planOf(*battle, play.frame(), 0).centre().y;
    int mixedFrames = 0;
    playFor(play, 10, [&](const Frame& frame) {
        const auto red = std::span(frame.units.state).first(100);
        mixedFrames += int{std::ranges::count(red, UnitState::Run) >= 10 &&
                           std::ranges::count(red, UnitState::Attack) >= 30};
    });
    EXPECT_GT(mixedFrames, 100);
    EXPECT_GT(planOf(*battle, play.frame(), 0).centre().y, start + 4);
}

/// Houses of 8 by 8 m, in a square of seven by five.
QByteArray hamlet() {
    QByteArray text = cubesOf({"house 0 0 0 <fix name='1' position='0 -0.1 0'/><hold bones='1'/>"
                               "<volume size='8 4 8' position='0 2 0'/>"})
                          .replace("<volume name='body' position='0 0.5 0'/>", "");
    for (int house = 0; house < 35; ++house) {
        text += QString("<building name='H%1' structure='S' x='%2' z='%3' heading='%4'/>")
                    .arg(house)
                    .arg(house % 7 * 18 - 54)
                    .arg(house / 7 * 18 - 36)
                    .arg(house * 11)
                    .toUtf8();
    }
    return text;
}

TEST(Skirmish, AmongBuildingsMostFireFromCover) {
    for (const auto [seed, each] : {std::pair(1, 400), {2, 100}, {3, 200}}) {
        SCOPED_TRACE(seed);
        const BattlePtr battle =
            tacticalBattle(hamlet() + riflemen(each, 80).replace("55'", "65'"), seed);
        const NavGrid& navGrid = battle->armies[0].flowFields->navGrid;
        double firing = 0;
        double byWall = 0;
        SequentialRunner play(battle);
        playFor(play, 50, [&](const Frame& frame) {
            for (UnitNumber unit = 0; unit < battle->unitCount() && frame.number % 10 == 0;
                 ++unit) {
                if (frame.units.state[unit] == UnitState::Attack) {
                    ++firing;
                    byWall +=
                        int{navGrid.clearance(navGrid.cellOf(frame.units.position[unit])) <= 2 &&
                            frame.units.conduct[unit].activity == Activity::InCover};
                }
            }
        });
        std::cout << each << " a side: " << byWall / firing << " fire from cover\n";
        EXPECT_GT(byWall / firing, 0.5) << each;
    }
}

TEST(Skirmish, MenTakeCoverBehindACrest) {
    const BattlePtr battle =
        tacticalBattle("<terrain size='200' hills='30' height='6'/>" + riflemen(60, 80));
    int covered = 0;
    SequentialRunner play(battle);
    playFor(play, 30, [&](const Frame& frame) {
        for (UnitNumber unit = 0; unit < battle->unitCount(); ++unit) {
            if (frame.units.isAlive(unit) &&
                frame.units.conduct[unit].activity == Activity::InCover) {
                const Post& post = frame.units.post[unit];
                EXPECT_GT(battle->ground.heightAt(post.spot + 4.0F * post.shielded),
                          battle->ground.heightAt(post.spot));
                ++covered;
            }
        }
    });
    EXPECT_GT(covered, 1000);
}

TEST(Skirmish, MenGetOutOfTheWayOfTheirOwnVehicle) {
    const BattlePtr battle = tacticalBattle(
        block("A", "Vehicle", 1, 1, {0, -30}, 0) +
        "<placement name='C' team='Red' unit='Riflemen' count='30' width='20' depth='20'>" + holds +
        "</placement>");
    SequentialRunner play(battle);
    float nearest = 100;
    playFor(play, 16, [&](const Frame& frame) {
        for (const UnitNumber man : livingOf(*battle, frame, 1)) {
            nearest = std::min(nearest,
                               glm::distance(frame.units.position[man], frame.units.position[0]));
        }
    });
    EXPECT_GT(play.frame().units.position[0].y, 20);
    EXPECT_GT(nearest, 1.9);
}

TEST(Skirmish, MenScatterFromABlast) {
    const BattlePtr battle =
        tacticalBattle("<area name='Mark' radius='0.5'/>" +
                       block("A", "Riflemen", 25, 5, {0, 0}, 0, "fireRate='0'", holds) +
                       block("B", "Vehicle", 1, 1, {0, 50}, 180, "damage='0' spread='0'",
                             "<order kind='shoot' area='Mark'/>"));
    SequentialRunner play(battle);
    ASSERT_TRUE(playUntil(play, 10, [](const Frame& frame) { return !frame.impacts.empty(); }));
    const float before = planOf(*battle, play.frame(), 0).size().x;
    EXPECT_GT(planOf(*battle, play.advanceTo(play.frame().number + 90), 0).size().x, before + 6);
}

} // namespace
} // namespace sandtable
