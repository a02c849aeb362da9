#include "app/window/preferences.h"
#include "model/document/edits.h"
#include "model/placement/placement.h"
#include "tests/bench/targets.h"
#include "tests/bench/timed_application.h"
#include "tests/gui/support/editor.h"

#include <benchmark/benchmark.h>

#include <QSignalSpy>

namespace sandtable {
namespace {

/// Returns a project with `count` unit templates and `count` placements of 500 painted units.
Project projectWith(int count) {
    QByteArray content = "<team name='Red'/>";
    for (int number = 0; number < count; ++number) {
        content += QString("<unit name='u%1' speed='3' range='20'/>"
                           "<placement name='p%1' style='paint' unit='u%1' team='Red' x='%1'/>")
                       .arg(number)
                       .toUtf8();
    }
    Project project = projectOf(content);
    for (RecordPtr& record : project.children) {
        if (const auto* placement = dynamic_cast<const Placement*>(record.get())) {
            PaintedSpots spots;
            spots.fill({0, 0}, std::sqrt(500 / 0.25F / 3.14F), 0.25F, 0.8F,
                       HashRng(static_cast<int>(*placement->x)), [](glm::vec2) { return true; });
            auto painted = std::make_shared<Placement>(*placement);
            painted->painted.set(BulkOf(spots));
            record = painted;
        }
    }
    return project;
}

void saveAndOpen(benchmark::State& state, int count) {
    const Project project = projectWith(count);
    for ([[maybe_unused]] auto pass : state) {
        const Scratch folder;
        const QString path = folder.path("p.sandtable");
        const auto measure = [&](const std::string& name, const auto& work) {
            resetPeak();
            const double before = peakMegabytes();
            state.counters[name + "Ms"] = millisecondsFor([&] { work().value(); });
            state.counters[name + "MB"] = peakMegabytes() - before;
        };
        measure("save", [&] { return saveProject(project, path); });
        measure("open", [&] { return openProject(path); });
    }
}

void usualProject(benchmark::State& state) {
    saveAndOpen(state, 100);
}
BENCHMARK(usualProject)->Iterations(1)->Repetitions(5)->Unit(benchmark::kMillisecond);

void tenfoldProject(benchmark::State& state) {
    saveAndOpen(state, 1000);
}
BENCHMARK(tenfoldProject)->Iterations(1)->Repetitions(5)->Unit(benchmark::kMillisecond);

/// Measures the longest that the interface thread is busy while the large project is first
/// autosaved.
void autosaving(benchmark::State& state) {
    Workbench bench(formats());
    QObject::disconnect(&bench.document, nullptr, &bench, nullptr); // No battle is fought.
    storePreference(preferences::autosaveSeconds.key, 1);
    for ([[maybe_unused]] auto pass : state) {
        Autosave autosave(bench);
        QSignalSpy kept(&autosave, &Autosave::kept);
        bench.document.reset({projectWith(1000), {}}, Document::State::Unsaved);
        double longest = 0;
        TimedApplication::get().onEvent = [&](double ms) { longest = std::max(longest, ms); };
        if (!kept.wait(120'000)) {
            state.SkipWithError("nothing was autosaved");
        }
        TimedApplication::get().onEvent = {};
        state.counters["busyMs"] = longest;
    }
    storePreference(preferences::autosaveSeconds.key, preferences::autosaveSeconds.fallback);
}
BENCHMARK(autosaving)->Iterations(1)->Repetitions(3)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto projectTargets = targets().insert(
    targets().end(),
    {{"Saving a tenfold project: time", "tenfoldProject.saveMs", "usualProject.saveMs",
      Target::AtMost, 13},
     {"The same: memory", "tenfoldProject.saveMB", "usualProject.saveMB", Target::AtMost, 13},
     {"Opening it: time", "tenfoldProject.openMs", "usualProject.openMs", Target::AtMost, 13},
     {"The same: memory", "tenfoldProject.openMB", "usualProject.openMB", Target::AtMost, 13},
     {"Autosaving it: the interface's longest wait, over a save", "autosaving.busyMs",
      "tenfoldProject.saveMs", Target::AtMost, 0.02}});

} // namespace
} // namespace sandtable
