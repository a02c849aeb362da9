#include "model/structures/cutting.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/curves.h"
#include "tests/support/structures.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

/// Returns a structure of towers of ten cubes, in which each cube rests on the one below.
Project towersOf(int parts) {
    QByteArrayList entries;
    for (int part = 0; part < parts; ++part) {
        entries << QString("p%1 %2 %3 %4 <fix name='1' position='0 -0.1 0'/><hold bones='1'/>")
                       .arg(part)
                       .arg(part / 10 % 20)
                       .arg(part % 10)
                       .arg(part / 200)
                       .toLatin1();
    }
    return projectOf(cubesOf(entries));
}

/// Times finding each bone's supporters from the records. Ten small structures and a large one take
/// turns, so that both go through as much memory, and a machine whose speed drifts slows both
/// alike.
void findSupports(benchmark::State& state) {
    std::array<std::vector<Project>, 2> sizes{{{}, {towersOf(2000)}}};
    std::generate_n(std::back_inserter(sizes[0]), 10, [] { return towersOf(200); });
    const auto finding = [](const std::vector<Project>& projects) {
        return millisecondsFor([&] {
            for (const Project& project : projects) {
                benchmark::DoNotOptimize(supportsOf(project).bonesTested());
            }
        });
    };
    timeInTurns(
        state, [&] { return finding(sizes[0]) / 10; }, [&] { return finding(sizes[1]); });
}
BENCHMARK(findSupports)->Iterations(50)->Repetitions(5)->Unit(benchmark::kMicrosecond);

void moveOneBone(benchmark::State& state) {
    const Project project = towersOf(2000);
    const Supports before = supportsOf(project);
    const Project edited = with(project, "part/p1005/fix/1/position", "1 -0.1 0");
    for ([[maybe_unused]] auto pass : state) {
        state.counters["bones"] =
            Supports(FlatStructure(*edited.all<Structure>().at(0), edited), &before).bonesTested();
    }
}
BENCHMARK(moveOneBone)->Iterations(50)->Repetitions(5)->Unit(benchmark::kMicrosecond);

/// Times cutting a torus into 100 parts, including their volumes and wrecks.
void cutIntoAHundred(benchmark::State& state) {
    const PartModel model = partModelOf(torusOf(159));
    CutPlan plan;
    plan.method.set(CutMethod::Cells);
    plan.cells.set(100);
    resetPeak();
    for ([[maybe_unused]] auto pass : state) {
        double triangles = 0;
        const CutParts cut = cutIntoParts({}, model, plan).value();
        for (const Part& part : cut.parts) {
            triangles += static_cast<double>(Shape::in(part.shape)->pieces.front().solid.size());
        }
        state.counters["triangles"] = triangles;
    }
    state.counters["MB"] = peakMegabytes();
}
BENCHMARK(cutIntoAHundred)->Iterations(1)->Repetitions(3)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto structureTargets = targets().insert(
    targets().end(), {{"Supports of 2,000 parts: time over that for 200", "findSupports.largeMs",
                       "findSupports.smallMs", Target::AtMost, 15},
                      {"Moving one bone of 2,000: bones looked up again", "moveOneBone.bones", "",
                       Target::AtMost, 1},
                      {"Cutting 50,000 triangles into 100 parts: the process's peak in MB",
                       "cutIntoAHundred.MB", "", Target::AtMost, 1000}});

} // namespace
} // namespace sandtable
