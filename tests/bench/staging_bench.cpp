#include "model/document/document.h"
#include "model/document/edits.h"
#include "model/placement/painted_spots.h"
#include "model/playback/sequential_runner.h"
#include "model/terrain/brush.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/fixtures.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

/// Times a brush dab of 12 m and its undo step, on terrain of one pixel per metre that is sculpted
/// all over.
void dabOn(benchmark::State& state, int spans) {
    const auto size = static_cast<float>(spans);
    const auto side = static_cast<std::size_t>(spans) + 1;
    Heightfield ground(size,
                       std::make_shared<Heightmap>(
                           Heightmap{spans + 1, spans + 1, std::vector<float>(side * side)}),
                       1);
    dab(ground, {Brush::Kind::Raise, size}, {0, 0});
    const Layer before = ground.sculpt;
    Document document;
    for ([[maybe_unused]] auto each : state) {
        dab(ground, {Brush::Kind::Raise, 12}, {3, 5});
        document.transact("Raise", [&](Project& project) {
            setField(project, project.terrain().id, *Terrain::recordType().field("sculpt"),
                     Bulk(BulkOf(ground.sculpt)));
        });
    }
    state.counters["undoKB"] = static_cast<double>(ground.sculpt.unsharedBytes(before)) / 1000;
}

void dabOnSmall(benchmark::State& state) {
    dabOn(state, 256);
}
BENCHMARK(dabOnSmall)->Iterations(500)->Repetitions(5)->Unit(benchmark::kMicrosecond);

void dabOnLarge(benchmark::State& state) {
    dabOn(state, 2048);
}
BENCHMARK(dabOnLarge)->Iterations(500)->Repetitions(5)->Unit(benchmark::kMicrosecond);

/// Fills and erases a circle of 8 m in the middle of that many painted units.
void dabAmong(benchmark::State& state, float units) {
    constexpr float density = 0.25F;
    const auto anywhere = [](glm::vec2) { return true; };
    PaintedSpots spots;
    spots.fill({0, 0}, std::sqrt(units / density / 3.14F), density, 0.8F, HashRng(1), anywhere);
    state.counters["units"] = spots.count();
    for ([[maybe_unused]] auto each : state) {
        PaintedSpots next = spots;
        next.erase({3, 5}, 8);
        next.fill({3, 5}, 8, density, 0.8F, HashRng(2), anywhere);
        benchmark::DoNotOptimize(BulkOf(next));
    }
}

void dabAmongFew(benchmark::State& state) {
    dabAmong(state, 500);
}
BENCHMARK(dabAmongFew)->Iterations(2000)->Repetitions(5)->Unit(benchmark::kMicrosecond);

void dabAmongMany(benchmark::State& state) {
    dabAmong(state, 50'000);
}
BENCHMARK(dabAmongMany)->Iterations(2000)->Repetitions(5)->Unit(benchmark::kMicrosecond);

/// Times preparing a battle whose units are placed at random, one to every four square metres.
double millisecondsToLayOut(int count) {
    const Project project =
        projectOf(QString("<terrain size='900'/><placement count='%1' width='%2' depth='%2'/>")
                      .arg(count)
                      .arg(2 * std::sqrt(count))
                      .toUtf8());
    // This frees unused pages. Otherwise only the small layout would find its pages left over from
    // the previous run.
    resetPeak();
    return millisecondsFor([&] { benchmark::DoNotOptimize(battleOf(project)); });
}

void layOut(benchmark::State& state) {
    timeInTurns(
        state, [] { return millisecondsToLayOut(10'000); },
        [] { return millisecondsToLayOut(100'000); });
}
BENCHMARK(layOut)->Iterations(10)->Repetitions(5)->Unit(benchmark::kMillisecond);

/// Times the first 30 s of a march of 10,000 units, flow fields included.
void timeMarch(benchmark::State& state, const QByteArray& terrain) {
    for ([[maybe_unused]] auto each : state) {
        SequentialRunner play(
            battleOf(terrain +
                     "<placement team='Red' count='10000' width='200' depth='100' z='-80'/>"),
            1);
        benchmark::DoNotOptimize(play.advanceTo(900));
    }
}

void marchInTheOpen(benchmark::State& state) {
    timeMarch(state, "<terrain size='400'/>");
}
BENCHMARK(marchInTheOpen)->Iterations(1)->Repetitions(3)->Unit(benchmark::kMillisecond);

void marchRoundAWall(benchmark::State& state) {
    timeMarch(state, walledTerrain(400, {{-50, -20}, {-50, 10}, {50, 10}, {50, -20}}));
}
BENCHMARK(marchRoundAWall)->Iterations(1)->Repetitions(3)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto stagingTargets =
    targets().insert(targets().end(), {{"A dab on 2049 x 2049 terrain, over one on 257 x 257",
                                        "dabOnLarge", "dabOnSmall", Target::AtMost, 2},
                                       {"A dab among 50,000 painted units, over one among 500",
                                        "dabAmongMany", "dabAmongFew", Target::AtMost, 2},
                                       {"Laying out 100,000 units, over 10,000", "layOut.largeMs",
                                        "layOut.smallMs", Target::AtMost, 13},
                                       {"10,000 going round a wall: time over that in the open",
                                        "marchRoundAWall", "marchInTheOpen", Target::AtMost, 2}});

} // namespace
} // namespace sandtable
