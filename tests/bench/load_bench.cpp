#include "model/animation/baked_skin.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/fixtures.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

/// Times loading a model into a battle, with its texture decoded, its orientation guessed and its
/// clips baked. This takes turns with Assimp's bare load.
void knightReady(benchmark::State& state) {
    const QString path = sampleModel("kaykit/Knight.glb");
    if (path.isEmpty()) {
        state.SkipWithError(noSamples);
        return;
    }
    const Project project = projectOf("<model name='m' height='1.8' file='" + path.toUtf8() +
                                      "'/>" + soldier("Red", 0, 0, "model='m'"));
    const auto load = [&] {
        Assimp::Importer importer;
        benchmark::DoNotOptimize(importer.ReadFile(path.toStdString(), aiProcess_Triangulate));
    };
    const auto prepare = [&] {
        const BattlePtr battle = battleOf(project);
        const BakedSkin& bakedSkin = *battle->batches.front().appearance.bakedSkin;
        state.counters["clips"] = static_cast<double>(bakedSkin.clips.size());
        state.counters["bakedMB"] = static_cast<double>(bakedSkin.bakedBytes()) / 1e6;
    };
    timeInTurns(
        state, [&] { return millisecondsFor(load); }, [&] { return millisecondsFor(prepare); });
}
BENCHMARK(knightReady)->Iterations(5)->Repetitions(5)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto loadTargets = targets().insert(
    targets().end(),
    {{"The knight: time until ready to draw, over Assimp's load", "knightReady.largeMs",
      "knightReady.smallMs", Target::AtMost, 3},
     {"The knight: baked poses in MB", "knightReady.bakedMB", "", Target::AtMost, 64}});

} // namespace
} // namespace sandtable
