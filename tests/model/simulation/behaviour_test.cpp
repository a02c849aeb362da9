#include "model/document/examples.h"
#include "model/geometry/heading.h"
#include "model/playback/sequential_runner.h"
#include "model/simulation/first_frame.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

// Whole battles, against the figures that docs/battle.md promises.
namespace sandtable {
namespace {

/// Watches a battle to its end, or for 90 s.
struct Observer {
    explicit Observer(const BattlePtr& battle) : lastTurn(battle->unitCount()) {
        SequentialRunner play(battle);
        for (int number = 1; number <= 90 * 30 && !hasEnded; ++number) {
            const Units before = play.frame().units;
            const Frame& frame = play.advanceTo(number);
            watchChanges(before, frame.units);
            if (number % 5 == 0) {
                watchCrowding(*battle, frame.units);
            }
            const Survivors survivors = countSurvivors(*battle, frame);
            hasEnded = winnerOf(*battle, frame) || std::ranges::count(survivors, 0) > 0;
            winner = winnerOf(*battle, frame);
        }
    }

    void watchChanges(const Units& before, const Units& now) {
        for (UnitNumber unit = 0; unit < std::ssize(now.state); ++unit) {
            if (!now.isAlive(unit)) {
                continue;
            }
            livingSeconds += 1.0 / 30;
            stateChanges += now.state[unit] != before.state[unit] ? 1 : 0;
            if (const float turn = wrapDegrees(now.heading[unit] - before.heading[unit]);
                turn != 0) {
                reversals += turn * std::exchange(lastTurn[unit], turn) < 0 ? 1 : 0;
            }
        }
    }

    void watchCrowding(const Battle& battle, const Units& units) {
        std::vector<glm::vec2> living;
        for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
            if (units.isAlive(unit)) {
                living.push_back(units.position[unit]);
            }
        }
        std::ranges::sort(living, {}, [](glm::vec2 at) { return at.x; });
        const float radius = toFloat(battle.batches[0].stats.bodyRadius);
        std::vector<bool> isCrowded(living.size());
        for (std::size_t a = 0; a < living.size(); ++a) {
            for (std::size_t b = a + 1; b < living.size() && living[b].x - living[a].x < radius;
                 ++b) {
                if (glm::distance(living[a], living[b]) < radius) {
                    isCrowded[a] = isCrowded[b] = true;
                }
            }
        }
        crowded += static_cast<double>(std::ranges::count(isCrowded, true));
        counted += static_cast<double>(living.size());
    }

    std::vector<float> lastTurn;

    bool hasEnded = false;
    std::optional<SideNumber> winner;
    double livingSeconds = 0, stateChanges = 0, reversals = 0, crowded = 0, counted = 0;
};

void expectCalm(const Observer& seen) {
    EXPECT_LE(seen.stateChanges / seen.livingSeconds, 1.3);
    EXPECT_LE(seen.reversals / seen.livingSeconds, 1.3);
    EXPECT_LT(seen.crowded / seen.counted, 0.02);
    std::cout << "a second: " << seen.stateChanges / seen.livingSeconds << " changes of state, "
              << seen.reversals / seen.livingSeconds
              << " reversals; crowded: " << 100 * seen.crowded / seen.counted << "%\n";
}

void expectCalmAndDecisive(const BattlePtr& battle) {
    const Observer seen(battle);
    EXPECT_TRUE(seen.hasEnded);
    expectCalm(seen);
}

QByteArray blocks(const QByteArray& both) {
    return "<placement team='Red' z='-40' " + both +
           "/><placement team='Blue' z='40' heading='180' " + both + "/>";
}

TEST(Behaviour, BlocksOfTwoThousand) {
    expectCalmAndDecisive(battleOf(blocks("count='2000' width='120' depth='40'")));
}

TEST(Behaviour, BlocksOfTwoThousandInMelee) {
    expectCalmAndDecisive(battleOf(blocks("count='2000' width='120' depth='40' range='1'")));
}

TEST(Behaviour, Rings) {
    expectCalmAndDecisive(battleOf(
        "<placement team='Red' style='circle' count='300' radius='70' facing='inward'/>"
        "<placement team='Blue' style='circle' count='150' radius='22' facing='outward'/>"));
}

TEST(Behaviour, AMobAgainstAWallAndARing) {
    expectCalmAndDecisive(
        battleOf(openProject(sourcePath("tests/data/three-armies.sandtable")).value().project));
}

TEST(Behaviour, TheSkirmishIsWonWithinItsFrames) {
    const BattlePtr battle = battleOf(openExample("skirmish").value().project);
    expectCalmAndDecisive(battle);
    EXPECT_TRUE(winnerOf(*battle, frameAt(battle, *battle->project->frames)));
}

TEST(Behaviour, ThreeThousandStormTheRidge) {
    const BattlePtr battle = battleOf(openExample("ridge").value().project);
    EXPECT_EQ(countSurvivors(*battle, firstFrame(*battle)), Survivors({3000, 800}));
    EXPECT_TRUE(battle->problems.empty());
    expectCalm(Observer(battle));
}

TEST(Behaviour, MirroredArmiesWinAboutEqually) {
    const QByteArray lines =
        "<placement team='Red' style='lineStraight' count='40' x='-30' z='-20'/>"
        "<placement team='Blue' style='lineStraight' count='40' x='-30' z='20' heading='180'/>";
    int redLead = 0;
    for (int seed = 1; seed <= 200; ++seed) {
        const Observer seen(battleOf(lines, "seed='" + QByteArray::number(seed) + "'"));
        ASSERT_TRUE(seen.hasEnded) << "seed " << seed;
        redLead += !seen.winner ? 0 : seen.winner == 0 ? 1 : -1;
    }
    EXPECT_LE(std::abs(redLead), 42); // Three standard deviations of 200 tosses.
}

} // namespace
} // namespace sandtable
