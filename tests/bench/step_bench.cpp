#include "tests/bench/targets.h"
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

void wholeStep(benchmark::State& state) {
    resetPeak();
    Stepper stepper(contact().battle, 1);
    Frame frame = contact().frame;
    Frame next;
    for ([[maybe_unused]] auto step : state) {
        stepper.step(frame, next);
        std::swap(frame, next);
    }
    state.counters["attacking"] =
        static_cast<double>(std::ranges::count(frame.units.state, UnitState::Attack));
    state.counters["peakMB"] = peakMegabytes();
}
BENCHMARK(wholeStep)->Iterations(120)->Repetitions(5)->Unit(benchmark::kMillisecond);

void allPairs(benchmark::State& state) {
    for ([[maybe_unused]] auto scan : state) {
        benchmark::DoNotOptimize(scanAllPairs(*contact().battle, contact().frame));
    }
}
BENCHMARK(allPairs)->Iterations(3)->Repetitions(5)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto added = targets().insert(
    targets().end(), {{"10,000 in contact, one thread: times faster than all pairs", "allPairs",
                       "wholeStep", Target::AtLeast, 25},
                      {"10,000 in contact: peak memory of the process in MB", "wholeStep.peakMB",
                       "", Target::AtMost, 100}});

} // namespace
} // namespace sandtable
