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

/// The log of `horde` is far larger than the memory for scrubbing.
void cosmeticEditOnDisk(benchmark::State& state) {
    AssetCache assets(formats());
    const Project horde = openExample("horde").value().project;
    const BattlePtr before = prepareBattle(std::make_shared<const Project>(horde), assets);
    const BattlePtr edited = prepareBattle(
        std::make_shared<const Project>(with(horde, "unit/Swordsman/strikeAt", "0.2")), assets);
    const int last = *horde.frames;
    for ([[maybe_unused]] auto turn : state) {
        const double unlogged = millisecondsFor([&] {
            CheckpointCache checkpoints(before, {.disk = 0});
            reach(checkpoints, last);
        });
        CheckpointCache checkpoints(before);
        const double fighting = millisecondsFor([&] { reach(checkpoints, last); });
        state.counters["fightS"] = fighting / 1000;
        state.counters["logging"] = fighting / unlogged;
        state.counters["diskMiB"] = static_cast<double>(checkpoints.bytesOnDisk()) / (1 << 20);
        state.counters["shown"] = fighting / millisecondsFor([&] { checkpoints.switchTo(edited); });
        state.counters["renewed"] = fighting / millisecondsFor([&] { refreshAll(checkpoints); });
        state.counters["steps"] = static_cast<double>(checkpoints.simulatedSteps() - last);
    }
}
BENCHMARK(cosmeticEditOnDisk)->Iterations(1)->Repetitions(2)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto cosmeticEditsTargets = targets().insert(
    targets().end(),
    {{"ford: steps simulated after edits of a clip and of an effect", "cosmeticEdits.steps", "",
      Target::AtMost, 0},
     {"ford: times sooner that a clip's edit is in every frame than a new fight",
      "cosmeticEdits.clip", "", Target::AtLeast, 2},
     {"ford: times sooner that an effect's edit is in every frame than a new fight",
      "cosmeticEdits.effect", "", Target::AtLeast, 2},
     {"horde: steps simulated after an edit of a clip", "cosmeticEditOnDisk.steps", "",
      Target::AtMost, 0},
     {"horde: times sooner that it shows at the end than a new fight", "cosmeticEditOnDisk.shown",
      "", Target::AtLeast, 30},
     {"horde: times sooner that it is in every frame", "cosmeticEditOnDisk.renewed", "",
      Target::AtLeast, 2},
     {"horde: the time of a fight with its log on disk, over one without a log",
      "cosmeticEditOnDisk.logging", "", Target::AtMost, 1.3}});

} // namespace
} // namespace sandtable
