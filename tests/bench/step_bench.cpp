#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/all_pairs.h"
#include "tests/support/fixtures.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

/// Two blocks of 5,000 that have closed up and been firing for five seconds. Nobody dies.
struct Contact {
    BattlePtr battle =
        battleOf("<terrain size='400'/>"
                 "<placement team='Red' count='5000' width='250' depth='40' z='-25' damage='0'/>"
                 "<placement team='Blue' count='5000' width='250' depth='40' z='25' damage='0' "
                 "heading='180'/>");
    Frame frame = frameAt(battle, 150);
};

const Contact& contact() {
    static const Contact once;
    return once;
}

/// Steps and scans take turns, so that a machine whose speed drifts slows both alike.
void stepsAndScans(benchmark::State& state) {
    constexpr int stepsPerScan = 20;
    resetPeak();
    TimedBattle fight(contact().battle, contact().frame);
    double stepping = 0;
    double scanning = 0;
    for ([[maybe_unused]] auto turn : state) {
        stepping += fight.millisecondsAStep(stepsPerScan);
        scanning += millisecondsFor(
            [] { benchmark::DoNotOptimize(scanAllPairs(*contact().battle, contact().frame)); });
    }
    state.counters["stepMs"] = {stepping, benchmark::Counter::kAvgIterations};
    state.counters["scanMs"] = {scanning, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = scanning / stepping;
    state.counters["attacking"] =
        static_cast<double>(std::ranges::count(fight.frame.units.state, UnitState::Attack));
    state.counters["peakMB"] = peakMegabytes();
}
BENCHMARK(stepsAndScans)->Iterations(6)->Repetitions(5)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto added = targets().insert(
    targets().end(), {{"10,000 in contact, one thread: times faster than all pairs",
                       "stepsAndScans.ratio", "", Target::AtLeast, 25},
                      {"10,000 in contact: peak memory of the process in MB",
                       "stepsAndScans.peakMB", "", Target::AtMost, 100}});

} // namespace
} // namespace sandtable
