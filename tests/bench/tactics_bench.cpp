#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/tactics.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

const char* presetOf(int army) {
    if (army % 10 == 4) {
        return "Cavalry";
    }
    return army % 5 == 3 ? "Archers" : "Infantry";
}

/// One army's share of that many orders, none of which ever starts.
QByteArray triggersOf(int army, int armies, int triggers) {
    constexpr std::array kinds{"<order when='losses'/>", "<order when='breaks'/>",
                               "<order when='enters' whenArea='G' delay='999'/>"};
    QByteArray orders;
    for (int trigger = army; trigger < triggers; trigger += armies) {
        orders += kinds[trigger % 3];
    }
    return orders;
}

/// Pairs of armies in 10 ranks that face each other 10 m apart, in rows of about a square field.
/// Nobody dies. In ranks, one army in five is of archers and one in ten of horse.
BattlePtr pairsOf(int units, int armies, bool inRanks, int triggers = 0) {
    const int pairs = armies / 2;
    const int each = units / armies;
    const float width = 0.16F * static_cast<float>(each) + 10;
    const int columns =
        std::max(1, static_cast<int>(std::sqrt(static_cast<float>(pairs) * 90 / width)));
    const int rows = pairs / columns + 1;
    const float size =
        std::max(width * static_cast<float>(columns), 90.0F * static_cast<float>(rows));
    QByteArray text =
        "<area name='G' radius='1'/><terrain size='" + QByteArray::number(size + 100) + "'/>";
    for (int army = 0; army < armies; ++army) {
        const int pair = army / 2;
        const int row = pair / columns;
        const bool isBlue = army % 2 == 1;
        const glm::vec2 at((static_cast<float>(pair % columns) + 0.5F) * width - size / 2,
                           static_cast<float>(row * 90 + 45 + (isBlue ? 11 : -11)) - size / 2);
        const char* unit = inRanks ? presetOf(army) : "";
        const QByteArray orders = triggersOf(army, armies, triggers);
        text +=
            block(((isBlue ? "B" : "A") + QByteArray::number(army)).data(), unit, each, each / 10,
                  at, isBlue ? 180 : 0, inRanks ? "damage='0' morale='1'" : "damage='0'", orders);
    }
    return tacticalBattle(text);
}

/// Times the steps of two battles, from six seconds in. A turn is a whole second, since armies
/// think only on some steps.
void compare(benchmark::State& state, const BattlePtr& small, const BattlePtr& large) {
    TimedBattle first(small, frameAt(small, 180));
    TimedBattle second(large, frameAt(large, 180));
    timeInTurns(
        state, [&] { return first.millisecondsAStep(8); },
        [&] { return second.millisecondsAStep(30); });
}

[[maybe_unused]] const bool tacticsTargets = [] {
    const auto add = [](const std::string& name, const std::string& description, double most,
                        const std::function<BattlePtr()>& small,
                        const std::function<BattlePtr()>& large) {
        benchmark::RegisterBenchmark(
            name.c_str(), [=](benchmark::State& state) { compare(state, small(), large()); })
            ->Iterations(2)
            ->Repetitions(3)
            ->Unit(benchmark::kMillisecond);
        targets().push_back(
            {description, name + ".largeMs", name + ".smallMs", Target::AtMost, most});
    };
    add(
        "ranks/tenThousand", "10,000 in ranks: time over a swarm", 3,
        [] { return pairsOf(10'000, 20, false); }, [] { return pairsOf(10'000, 20, true); });
    add(
        "ranks/hundredThousand", "100,000 in ranks: time over a swarm", 3,
        [] { return pairsOf(100'000, 200, false); }, [] { return pairsOf(100'000, 200, true); });
    add(
        "ranks/tenfoldUnits", "Ranks: ten times the units in as many armies", 15,
        [] { return pairsOf(10'000, 20, true); }, [] { return pairsOf(100'000, 20, true); });
    add(
        "ranks/tenfoldArmies", "Ranks: ten times the armies, of 50 each", 15,
        [] { return pairsOf(5'000, 100, true); }, [] { return pairsOf(50'000, 1000, true); });
    add(
        "ranks/tenfoldTriggers", "Ranks: ten times the triggers", 15,
        [] { return pairsOf(2'000, 20, true, 1000); },
        [] { return pairsOf(2'000, 20, true, 10'000); });
    return true;
}();

} // namespace
} // namespace sandtable
