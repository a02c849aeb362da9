#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/all_pairs.h"
#include "tests/support/program.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

/// Two blocks of 5,000, which soon close up and fire. Nobody dies.
constexpr const char* contact =
    "<team name='Red'/><team name='Blue'/><terrain size='400'/>"
    "<placement team='Red' count='5000' width='250' depth='40' z='-25' damage='0'/>"
    "<placement team='Blue' count='5000' width='250' depth='40' z='25' damage='0' heading='180'/>";

/// Times steps against all-pairs scans, from five seconds into the battle. They take turns, so that
/// a machine whose speed drifts slows both alike.
void stepsAndScans(benchmark::State& state) {
    constexpr int stepsPerScan = 20;
    const BattlePtr battle = battleOf(projectOf(contact));
    const Frame start = frameAt(battle, 150);
    TimedBattle fight(battle, start);
    double stepping = 0;
    double scanning = 0;
    for ([[maybe_unused]] auto turn : state) {
        stepping += fight.millisecondsAStep(stepsPerScan);
        scanning +=
            millisecondsFor([&] { benchmark::DoNotOptimize(scanAllPairs(*battle, start)); });
    }
    state.counters["stepMs"] = {stepping, benchmark::Counter::kAvgIterations};
    state.counters["scanMs"] = {scanning, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = scanning / stepping;
    state.counters["attacking"] =
        static_cast<double>(std::ranges::count(fight.frame.units.state, UnitState::Attack));
}
BENCHMARK(stepsAndScans)->Iterations(6)->Repetitions(5)->Unit(benchmark::kMillisecond);

/// Measures the real program's peak memory under GNU time, since this process still holds what
/// other benchmarks have left.
void simulateAlone(benchmark::State& state) {
    const Scratch folder;
    const QString project = folder.write("contact.sandtable", projectText(contact));
    const QString program = QCoreApplication::applicationDirPath() + "/sandtable";
    for ([[maybe_unused]] auto turn : state) {
        const ProcessResult ran =
            run("time", folder, {"-f", "%M", "-o", "KiB", program, "simulate", project});
        if (ran.exitCode != 0) {
            throw std::runtime_error("simulate failed under GNU time: " + ran.err);
        }
    }
    state.counters["peakMB"] = std::stod(folder.read("KiB").toStdString()) * 1024 / 1e6;
}
BENCHMARK(simulateAlone)->Iterations(1)->Repetitions(2)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto stepTargets = targets().insert(
    targets().end(), {{"10,000 in contact, one thread: times faster than all pairs",
                       "stepsAndScans.ratio", "", Target::AtLeast, 25},
                      {"10,000 in contact: peak memory of the process in MB",
                       "simulateAlone.peakMB", "", Target::AtMost, 100}});

} // namespace
} // namespace sandtable
