#include "tests/support/tactics.h"

#include <gtest/gtest.h>

// Blows and charges.
namespace sandtable {
namespace {

const QByteArray swordsman = "melee='true' range='1.6' fireRate='1' fireJitter='0' static='true' ";

float damageFrom(glm::vec2 at, const char* block) {
    const Units units =
        after(30 * 400, soldier("Blue", 0, 0, dummy + " turnRate='0' block='" + block + "'") +
                            soldier("Red", at.x, at.y, swordsman));
    return (1000 - units.health[0]) / 400;
}

TEST(Melee, BlowsAreBlockedFromTheFrontAndTellMoreFromFlankAndRear) {
    EXPECT_NEAR(damageFrom({0, 1.2}, "0"), 1, 0.01);
    EXPECT_NEAR(damageFrom({0, 1.2}, "0.5"), 0.5, 0.08); // Three standard deviations.
    EXPECT_NEAR(damageFrom({1.2, 0}, "0.5"), 1.5 * 0.8, 0.1);
    EXPECT_NEAR(damageFrom({0, -1.2}, "0.5"), 2, 0.02);
}

TEST(Melee, AtMostThreeStrikeAtOneMan) {
    const BattlePtr battle = battleOf(
        soldier("Blue", 0, 0, dummy) +
        "<placement name='A' team='Red' style='circle' count='8' radius='1.4' facing='inward' " +
        swordsman + "/>");
    const Frame frame = frameAt(battle, 60);
    EXPECT_EQ(std::ranges::count(std::span(frame.units.state).subspan(1), UnitState::Attack), 3);
    EXPECT_TRUE(frame.shots.empty());
}

TEST(Melee, OpponentsPairOff) {
    const BattlePtr battle =
        tacticalBattle(block("A", "Infantry", 120, 30, {0, -10}, 0, "damage='0'") +
                       block("B", "Infantry", 120, 30, {0, 10}, 180, "damage='0'"));
    const Units units = frameAt(battle, 360).units;
    int fighting = 0;
    int paired = 0;
    for (UnitNumber unit = 0; unit < 240; ++unit) {
        fighting += int{units.state[unit] == UnitState::Attack};
        paired +=
            int{units.state[unit] == UnitState::Attack && units.target[units.target[unit]] == unit};
    }
    EXPECT_GE(fighting, 54);
    EXPECT_GE(paired, 0.7 * fighting);
}

TEST(Melee, ABlowLandsAtItsMomentOfTheClip) {
    const BattlePtr battle = battleOf(
        "<model name='M' file=':/examples/swordsman.glb'/>" + soldier("Blue", 0, 1.2, dummy) +
        soldier("Red", 0, 0, "melee='true' range='1.6' fireRate='0.6' strikeAt='0.3' model='M'"));
    SequentialRunner play(battle);
    float health = 1000;
    playFor(play, 10, [&](const Frame& frame) {
        if (std::exchange(health, frame.units.health[0]) != frame.units.health[0]) {
            EXPECT_NEAR(frame.units.animation[1].current.phase, 0.3,
                        0.05); // A frame is 0.042 of it.
        }
    });
    EXPECT_LT(health, 996);
}

/// What became of the front rank of 200 horse, from when each first met the foot.
struct Charge {
    Charge(const char* foot, int heading, int seed) {
        const BattlePtr battle =
            tacticalBattle(block("A", "Cavalry", 200, 25, {-90, 0}, 90, "speed='13.8'",
                                 "<order kind='charge' target='B'/>") +
                               block("B", foot, 1089, 33, {0, 0}, heading, {}, holds),
                           seed);
        SequentialRunner play(battle);
        const float edge = planOf(*battle, play.frame(), 1).low.x;
        std::map<UnitNumber, std::pair<int, float>> arrivals; // The frame, and the speed then.
        std::set<UnitNumber> halved;
        std::set<UnitNumber> fallen;
        std::map<UnitNumber, float> deepest;
        playFor(play, 13, [&](const Frame& frame) {
            for (UnitNumber unit = 0; unit < battle->unitCount(); ++unit) {
                const glm::vec2 at = frame.units.position[unit];
                if (unit >= 200 && frame.units.isDown(unit, frame.number)) {
                    fallen.insert(unit);
                }
                if (unit >= 200 || frame.number < 2 || at.x < edge - 2 || std::abs(at.y) > 15 ||
                    (arrivals.size() == 15 && !arrivals.contains(unit))) {
                    continue;
                }
                const auto [since, speed] =
                    arrivals.try_emplace(unit, frame.number, frame.units.speed[unit]).first->second;
                deepest[unit] = at.x - edge;
                slowest = std::min(slowest, speed);
                if (frame.units.speed[unit] < speed / 2 && halved.insert(unit).second) {
                    secondsToHalve += (frame.number - since) / 30.0 / 15;
                }
            }
        });
        for (const auto& [unit, depth] : deepest) {
            metresIn += depth / 15;
        }
        thrownDown = fallen.size();
    }

    float slowest = 100;
    double secondsToHalve = 0;
    double metresIn = 0;
    std::size_t thrownDown = 0;
};

TEST(Melee, AChargeCarriesIntoAFlankAndThrowsMenDown) {
    for (const int seed : {1, 2, 3}) {
        const Charge charge("Infantry", 180, seed);
        std::cout << charge.secondsToHalve << " s to half speed, " << charge.metresIn << " m in, "
                  << charge.thrownDown << " thrown down\n";
        EXPECT_NEAR(charge.slowest, 12, 1);
        EXPECT_GE(charge.secondsToHalve, 0.5);
        EXPECT_GE(charge.metresIn, 5);
        EXPECT_GE(charge.thrownDown, 100U);
    }
}

TEST(Melee, BracedSpearsStopAChargeFromTheFront) {
    EXPECT_LT(Charge("Spearmen", -90, 1).metresIn, 0.6 * Charge("Spearmen", 180, 1).metresIn);
}

} // namespace
} // namespace sandtable
