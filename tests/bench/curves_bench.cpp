#include "tests/bench/targets.h"
#include "tests/support/curves.h"
#include "viewport/viewport_window.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

QString findHopper(benchmark::State& state) {
    const QString path = sampleRrs("legacy/RRS/data/models/FrWag_hopper_1/Fr_hopper-1.osgt");
    if (path.isEmpty()) {
        state.SkipWithError(noSamples);
    }
    return path;
}

/// That many hoppers in one file, each with objects and arrays of its own.
void readHoppers(benchmark::State& state, int count) {
    const QString path = findHopper(state);
    if (path.isEmpty()) {
        return;
    }
    const Scratch folder;
    {
        const QByteArray one = readFile(path).value();
        QByteArray all =
            "#Ascii Scene\nosg::Group {\nChildren " + QByteArray::number(count) + " {\n";
        for (int copy = 0; copy < count; ++copy) {
            all += one.mid(one.indexOf("osg::Group"))
                       .replace("ID ", "ID " + QByteArray::number(100 + copy));
        }
        folder.write("m.osgt", all + "}\n}\n");
    }
    resetPeak();
    const double before = peakMegabytes();
    for ([[maybe_unused]] auto load : state) {
        state.counters["triangles"] =
            static_cast<double>(formats().loadModel(folder.path("m.osgt"))->model->triangleCount());
    }
    state.counters["MB"] = peakMegabytes() - before;
}

void readOneHopper(benchmark::State& state) {
    readHoppers(state, 1);
}
BENCHMARK(readOneHopper)->Iterations(20)->Repetitions(5)->Unit(benchmark::kMillisecond);

void readTenHoppers(benchmark::State& state) {
    readHoppers(state, 10);
}
BENCHMARK(readTenHoppers)->Iterations(4)->Repetitions(5)->Unit(benchmark::kMillisecond);

/// On the example locomotive, each following a sine of its own. Three of them turn its wheels.
Project fiveHundredCurves() {
    QString content;
    for (int number = 0; number < 500; ++number) {
        content += QString("<curve name='Wheel-%1' signal='%1' duration='10' axis='1 0 "
                           "0'>%2</curve><signal number='%1' drive='sine'/>")
                       .arg(QString::number(number), keysOf("0 0, 0.2 10, 0.5 90, 1 360"));
    }
    return projectOf(
        "<model name='m' file=':/examples/locomotive.glb'/><curveSet name='S' model='m'>" +
        content.toUtf8() + "</curveSet>");
}

void stepCurves(benchmark::State& state) {
    const Project project = fiveHundredCurves();
    const Mechanism mechanism = mechanismOf(project);
    MechanismPlayer player(mechanism, *project.all<CurveSet>()[0], {}, 60);
    int frame = 0;
    for ([[maybe_unused]] auto each : state) {
        const std::vector<Following>& states = player.statesAt(++frame);
        for (std::size_t index = 0; index < states.size(); ++index) {
            benchmark::DoNotOptimize(mechanism.responses[index].output(states[index]));
        }
    }
}
BENCHMARK(stepCurves)->Iterations(2000)->Repetitions(5)->Unit(benchmark::kMicrosecond);

/// In a window of 800 by 400 pixels, as the workspace has on a small screen.
void drawCurves(benchmark::State& state) {
    const Project project = fiveHundredCurves();
    const Mechanism mechanism = mechanismOf(project);
    MechanismPlayer player(mechanism, *project.all<CurveSet>()[0], {}, 60);
    const BattlePtr stage = battleOf(Project::empty());
    ViewportWindow window(findGraphicsDriver().value());
    window.resize(800, 400);
    window.show();
    window.frame({{-2, 0, -4}, {2, 3, 4}});
    int frame = 0;
    const auto show = [&] {
        window.setScene({.moment = {stage, std::make_shared<Frame>(firstFrame(*stage))},
                         .backdrop = Backdrop::Grid,
                         .exhibit = std::make_shared<Articulation>(
                             articulate(mechanism, 0, player.statesAt(++frame)))});
    };
    for (show(); !window.isSettled();) {
        QCoreApplication::processEvents();
    }
    for ([[maybe_unused]] auto each : state) {
        show();
        QEvent update(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&window, &update);
    }
}
BENCHMARK(drawCurves)->Iterations(50)->Repetitions(3)->Unit(benchmark::kMicrosecond);

[[maybe_unused]] const auto added = targets().insert(
    targets().end(), {{"Reading ten hoppers from .osgt: time over that for one", "readTenHoppers",
                       "readOneHopper", Target::AtMost, 13},
                      {"Reading ten hoppers from .osgt: memory over that for one",
                       "readTenHoppers.MB", "readOneHopper.MB", Target::AtMost, 13},
                      {"Drawing a frame, over stepping 500 curves", "drawCurves", "stepCurves",
                       Target::AtLeast, 20}});

} // namespace
} // namespace sandtable
