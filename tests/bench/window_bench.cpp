// Benchmarks run in the order of their files' names. These come last, because the OpenGL driver
// stays in the process and would count towards the others' memory.

#include "model/curves/mechanism_pose.h"
#include "model/simulation/first_frame.h"
#include "tests/bench/targets.h"
#include "tests/support/curves.h"
#include "viewport/viewport_window.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

using namespace viewport;

/// Returns 500 curves on the example locomotive, each following a sine of its own. Three of them
/// turn its wheels.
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
        const std::vector<CurveState>& states = player.statesAt(++frame);
        for (std::size_t index = 0; index < states.size(); ++index) {
            benchmark::DoNotOptimize(mechanism.evaluators[index].output(states[index]));
        }
    }
}
BENCHMARK(stepCurves)->Iterations(2000)->Repetitions(5)->Unit(benchmark::kMicrosecond);

/// Times drawing in a window of 800 by 400 pixels, the size that the workspace has on a small
/// screen.
void drawCurves(benchmark::State& state) {
    const Project project = fiveHundredCurves();
    const Mechanism mechanism = mechanismOf(project);
    MechanismPlayer player(mechanism, *project.all<CurveSet>()[0], {}, 60);
    const BattlePtr emptyBattle = battleOf(Project::empty());
    ViewportWindow window(findGraphicsDriver().value());
    window.resize(800, 400);
    window.show();
    window.frame({{-2, 0, -4}, {2, 3, 4}});
    int frame = 0;
    const auto show = [&] {
        window.setScene(
            {.battleFrame = {emptyBattle, std::make_shared<Frame>(firstFrame(*emptyBattle))},
             .backdrop = Backdrop::Grid,
             .posedModel =
                 std::make_shared<PosedModel>(poseModel(mechanism, 0, player.statesAt(++frame)))});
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

[[maybe_unused]] const auto windowTargets =
    targets().insert(targets().end(), {{"Drawing a frame, over stepping 500 curves", "drawCurves",
                                        "stepCurves", Target::AtLeast, 20}});

} // namespace
} // namespace sandtable
