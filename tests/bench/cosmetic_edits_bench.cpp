#include "model/document/examples.h"
#include "model/prepare/asset_cache.h"
#include "model/prepare/prepare_battle.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/curves.h"
#include "tests/support/playback.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

/// Plays the whole of `ford` as the editor does. It then edits a clip's timing and an effect, and
/// renews every kept frame after each.
void cosmeticEdits(benchmark::State& state) {
    AssetCache assets(formats());
    const auto prepared = [&](const Project& project) {
        return prepareBattle(std::make_shared<const Project>(project), assets);
    };
    const Project ford = openExample("ford").value().project;
    for ([[maybe_unused]] auto turn : state) {
        Project project = ford;
        CheckpointCache checkpoints(prepared(project));
        const double fighting = millisecondsFor([&] { reach(checkpoints, *project.frames); });
        const std::int64_t steps = checkpoints.simulatedSteps();
        state.counters["fightS"] = fighting / 1000;
        state.counters["MiB"] = static_cast<double>(checkpoints.bytes()) / (1 << 20);
        for (const auto& [name, path] :
             {std::pair<std::string, QString>("clip", "unit/Swordsman/strikeAt"),
              {"effect", "effect/Wading spray/spacing"}}) {
            project = with(project, path, "0.5");
            const BattlePtr edited = prepared(project);
            state.counters[name] = fighting / millisecondsFor([&] {
                                       checkpoints.switchTo(edited);
                                       refreshAll(checkpoints);
                                   });
        }
        state.counters["steps"] = static_cast<double>(checkpoints.simulatedSteps() - steps);
    }
}
BENCHMARK(cosmeticEdits)->Iterations(1)->Repetitions(3)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto cosmeticEditsTargets = targets().insert(
    targets().end(),
    {{"ford: steps simulated after edits of a clip and of an effect", "cosmeticEdits.steps", "",
      Target::AtMost, 0},
     {"ford: times sooner that a clip's edit is in every frame than a new fight",
      "cosmeticEdits.clip", "", Target::AtLeast, 2},
     {"ford: times sooner that an effect's edit is in every frame than a new fight",
      "cosmeticEdits.effect", "", Target::AtLeast, 2}});

} // namespace
} // namespace sandtable
