#include "model/playback/checkpoint_cache.h"
#include "tests/bench/rivals.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/fixtures.h"

#include <benchmark/benchmark.h>

#include <future>

namespace sandtable {
namespace {

/// An arrangement of two blocks, each with a unit to every two square metres. Nobody dies.
struct Scene {
    std::string name;
    std::optional<double> gap; ///< Metres between the fronts. Without it, the blocks coincide.
    bool seesAll = false;
};

const std::vector<Scene> scenes{
    {"apart", 150}, {"contact", 10}, {"intermixed", {}}, {"farSight", 150, true}};

BattlePtr battleIn(const Scene& scene, int units, const QString& attributes = {}) {
    const double width = 2.5 * std::sqrt(units);
    const double depth = 0.4 * std::sqrt(units);
    const double z = scene.gap ? (depth + *scene.gap) / 2 : 0;
    const QString block = QString("count='%1' width='%2' depth='%3' damage='0' sight='%4' ")
                              .arg(units / 2)
                              .arg(width)
                              .arg(depth)
                              .arg(scene.seesAll ? 2 * width : 40) +
                          attributes;
    return battleOf(QString("<terrain size='%1'/><placement team='Red' z='-%2' %3/><placement "
                            "team='Blue' z='%2' heading='180' %3/>")
                        .arg(1.6 * width)
                        .arg(z)
                        .arg(block)
                        .toLatin1(),
                    "frames='1800'");
}

void report(benchmark::State& state, const std::map<std::string, double>& sums) {
    for (const auto& [name, sum] : sums) {
        state.counters[name] = {sum, benchmark::Counter::kAvgIterations};
    }
}

/// Returns the milliseconds per step when two independent battles run on a thread each. This is the
/// best that two threads could do on this machine just now.
double sideBySide(TimedBattle& left, TimedBattle& right, int steps) {
    auto beside = std::async(std::launch::async, [&] { return right.millisecondsAStep(steps); });
    const double own = left.millisecondsAStep(steps);
    return 1 / (1 / own + 1 / beside.get());
}

/// Times our step and the baselines, from five seconds into the battle. All take turns, so that a
/// machine whose speed drifts slows them alike.
void againstRivals(benchmark::State& state, const Scene& scene, int units) {
    const BattlePtr battle = battleIn(scene, units);
    const Frame start = frameAt(battle, 150);
    TimedBattle one(battle, start);
    TimedBattle two(battle, start, 2);
    TimedBattle retargeting(battleIn(scene, units, "retarget='0'"), start);
    TimedBattle left(battle, start);
    TimedBattle right(battle, start);
    std::optional<DetourCrowd> crowd;
    if (units <= 10'000) {
        crowd.emplace(*battle, start);
    }
    std::map<std::string, double> sums;
    for ([[maybe_unused]] auto turn : state) {
        sums["step"] += one.millisecondsAStep(8);
        sums["nanoflann"] += millisecondsFor(
            [&] { benchmark::DoNotOptimize(searchWithNanoflann(*battle, one.frame)); });
        sums["twoThreads"] += two.millisecondsAStep(8);
        sums["twoBattles"] += sideBySide(left, right, 8);
        sums["retarget0"] += retargeting.millisecondsAStep(2);
        if (crowd) {
            sums["detour"] += millisecondsFor([&] { crowd->step(); });
        }
    }
    report(state, sums);
    if (one.frame != two.frame) {
        throw std::runtime_error("two threads fought another battle than one");
    }
}

/// Times a million units against 100,000. It starts only one second into the battle, since a
/// million take long to get further.
void aMillion(benchmark::State& state, const Scene& scene) {
    resetPeak();
    const auto timed = [&](int units) {
        const BattlePtr battle = battleIn(scene, units);
        return std::make_unique<TimedBattle>(battle, frameAt(battle, 30));
    };
    const auto large = timed(1'000'000);
    state.counters["MB"] = peakMegabytes();
    const auto small = timed(100'000);
    std::map<std::string, double> sums;
    for ([[maybe_unused]] auto turn : state) {
        sums["large"] += large->millisecondsAStep(4);
        small->millisecondsAStep(1); // Warms the caches again.
        sums["small"] += small->millisecondsAStep(3);
    }
    report(state, sums);
}

/// Seeks to 19 frames spread over a minute, and reports the worst cost as a number of steps at that
/// frame.
void seeking(benchmark::State& state, const QString& attributes) {
    const BattlePtr battle = battleIn(scenes[1], 100'000, attributes);
    resetPeak();
    const double before = peakMegabytes();
    // The budget is below the target of 1,024 MiB, to leave room for the frames in use.
    CheckpointCache checkpoints(battle, {.memory = std::size_t{960} << 20});
    const double fighting = millisecondsFor([&] {
        while (checkpoints.furthestFrame() < 1800) {
            checkpoints.runAhead();
        }
    });
    double worst = 0;
    for ([[maybe_unused]] auto turn : state) {
        for (int wanted = 1799; wanted > 0; wanted -= 97) {
            const double seek = millisecondsFor([&] {
                while (!checkpoints.stepTowards(wanted)) {
                }
            });
            const double step =
                TimedBattle(battle, *checkpoints.stepTowards(wanted), 0).millisecondsAStep(8);
            worst = std::max(worst, seek / step);
        }
    }
    state.counters["minuteS"] = fighting / 1000;
    state.counters["steps"] = worst;
    state.counters["MiB"] = (peakMegabytes() - before) * 1e6 / (1 << 20);

    const auto withEffect = std::make_shared<Battle>(*battle);
    withEffect->world.cueRules.push_back(
        {CueKind::Hit, std::vector(battle->batches.size(), true), 1, {}, CueRule::toTheEnd});
    const double showing = millisecondsFor([&] {
        checkpoints.switchTo(withEffect);
        while (!checkpoints.stepTowards(1799)) {
        }
    });
    state.counters["newEffect"] = fighting / showing;
}

[[maybe_unused]] const bool scaleTargets = [] {
    const auto add = [](const std::string& name, int turns, int repetitions,
                        const std::function<void(benchmark::State&)>& run) {
        benchmark::RegisterBenchmark(name.c_str(), run)
            ->Iterations(turns)
            ->Repetitions(repetitions)
            ->Unit(benchmark::kMillisecond);
    };
    for (const Scene& scene : scenes) {
        const std::string few = "tenThousand/" + scene.name;
        const std::string many = "hundredThousand/" + scene.name;
        const std::string most = "million/" + scene.name;
        add(few, 8, 7, [&](benchmark::State& state) { againstRivals(state, scene, 10'000); });
        add(many, 5, 7, [&](benchmark::State& state) { againstRivals(state, scene, 100'000); });
        add(most, 4, 3, [&](benchmark::State& state) { aMillion(state, scene); });
        targets().insert(
            targets().end(),
            {{few + ": times faster than nanoflann", few + ".nanoflann", few + ".step",
              Target::AtLeast, 2},
             {few + ": times faster than DetourCrowd", few + ".detour", few + ".step",
              Target::AtLeast, 10},
             {many + ": times faster than nanoflann", many + ".nanoflann", many + ".step",
              Target::AtLeast, 2},
             {many + ": times faster on two threads", many + ".step", many + ".twoThreads",
              Target::AtLeast, 1.6},
             {most + ": time over 100,000", most + ".large", most + ".small", Target::AtMost, 13},
             {most + ": the process's peak in MB", most + ".MB", "", Target::AtMost, 1000}});
    }
    for (const auto& [name, attributes] :
         {std::pair<std::string, QString>("seeking", ""),
          {"seekingInRanks",
           "tactics='ranks' melee='true' range='1.6' acceleration='4' mass='80' morale='1'"}}) {
        add(name, 1, 2, [own = attributes](benchmark::State& state) { seeking(state, own); });
        targets().insert(targets().end(),
                         {{name + ": times sooner that a new effect shows than a new fight",
                           name + ".newEffect", "", Target::AtLeast, 30},
                          {name + ": the worst cost in steps, in a minute of 100,000",
                           name + ".steps", "", Target::AtMost, 30},
                          {name + ": what the process's peak grows by, in MiB", name + ".MiB", "",
                           Target::AtMost, 1024}});
    }
    return true;
}();

} // namespace
} // namespace sandtable
