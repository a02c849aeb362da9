#include "model/document/examples.h"
#include "model/formats/battle_export.h"
#include "model/presentation/camera_view.h"
#include "tests/bench/targets.h"
#include "tests/bench/timed_application.h"
#include "tests/bench/timing.h"
#include "tests/gui/support/editor.h"
#include "viewport/offscreen_renderer.h"
#include "viewport/picking.h"
#include "viewport/viewport_window.h"

#include <benchmark/benchmark.h>

#include <QTest>
#include <ctime>

namespace sandtable {
namespace {

/// A window of 1280 by 720 pixels that shows two marching blocks of the sample soldier, or of the
/// built-in soldier when the samples are absent.
class CrowdWindow {
public:
    CrowdWindow(int units, Detail detail, const QString& kit = {})
        : m_window(findGraphicsDriver().value()), m_detail(detail) {
        const QString sample = sampleModel("kenney/character-soldier.glb");
        const double width = 2 * std::sqrt(units);
        const QString block = QString("unit='u' count='%1' width='%2' depth='%3'")
                                  .arg(units / 2)
                                  .arg(width)
                                  .arg(width / 4);
        m_battle =
            battleOf(QString("<terrain size='%1'/><model name='m' file='%2' height='1.8'/>"
                             "<unit name='u' model='m'>%5</unit>"
                             "<placement team='Red' z='-%3' %4/><placement team='Blue' z='%3' "
                             "heading='180' %4/>")
                         .arg(QString::number(1.2 * width), sample.isEmpty() ? ownSoldier : sample,
                              QString::number(width / 8 + 20), block, kit)
                         .toUtf8());
        for (const int number : {20, 21}) {
            m_frames.push_back(std::make_shared<const Frame>(frameAt(m_battle, number)));
        }
        m_window.resize(1280, 720);
        m_window.show();
        if (!QTest::qWaitForWindowExposed(&m_window)) {
            throw std::runtime_error("the window did not open");
        }
        m_window.frame(pointsToFrame({m_battle, m_frames[0]}));
    }

    void setViewpoint(const Viewpoint& viewpoint) { m_window.setViewpoint(viewpoint); }

    /// Returns the mean time to draw a picture. Successive pictures show different frames.
    double millisecondsAPicture(int pictures) {
        return millisecondsFor([&] {
                   for (int picture = 0; picture < pictures; ++picture) {
                       std::swap(m_frames[0], m_frames[1]);
                       m_window.setScene(
                           {.battleFrame = {m_battle, m_frames[0]}, .detail = m_detail});
                       QEvent update(QEvent::UpdateRequest);
                       QCoreApplication::sendEvent(&m_window, &update);
                   }
               }) /
               pictures;
    }

private:
    ViewportWindow m_window;
    Detail m_detail;
    BattlePtr m_battle;
    std::vector<FramePtr> m_frames;
};

void drawCrowds(benchmark::State& state) {
    const auto timeOf = [](int units, Detail detail, int pictures) {
        CrowdWindow window(units, detail);
        // A first run compiles the shaders, and lets the triangle budget settle.
        window.millisecondsAPicture(pictures);
        return window.millisecondsAPicture(pictures);
    };
    for ([[maybe_unused]] auto pass : state) {
        state.counters["fullMs"] = timeOf(10'000, Detail::Full, 2);
        state.counters["fewMs"] = timeOf(10'000, Detail::Editing, 30);
        state.counters["manyMs"] = timeOf(100'000, Detail::Editing, 30);
    }
}
BENCHMARK(drawCrowds)->Iterations(1)->Repetitions(3)->Unit(benchmark::kMillisecond);

/// The kit has four parts to choose from, three colours, and ranges of tint and build.
void drawKits(benchmark::State& state) {
    const bool isOwn = sampleModel("kenney/character-soldier.glb").isEmpty();
    const QString kit =
        QString("<kit tintTo='#c0c0c0' buildFrom='0.9' buildTo='1.1'>"
                "<option name='%1' group='a'/><option group='a'/><option name='%2' "
                "group='b'/><option group='b'/>"
                "<option group='c'/><option group='c' material='%3' color='#c0a080'/><option "
                "group='c' material='%3' color='#80a0c0'/></kit>")
            .arg(isOwn ? "pack" : "arm-left", isOwn ? "rifle" : "arm-right",
                 isOwn ? "trousers" : "colormap");
    CrowdWindow plain(10'000, Detail::Editing);
    CrowdWindow varied(10'000, Detail::Editing, kit);
    // From here, the nearest men are meshes and the farthest are impostors.
    const Viewpoint close{
        .focus = {0, 1, -40}, .heading = 180, .pitch = 20, .distance = 25, .fieldOfView = 45};
    plain.setViewpoint(close);
    varied.setViewpoint(close);
    varied.millisecondsAPicture(10);
    timeInTurns(
        state, [&] { return plain.millisecondsAPicture(10); },
        [&] { return varied.millisecondsAPicture(10); });
}
BENCHMARK(drawKits)->Iterations(2)->Repetitions(3)->Unit(benchmark::kMillisecond);

/// Renders the example `ford` from its camera as the wing breaks, with aim,
/// feet and ragdolls and without. Each fall is simulated once, before the timing.
void renderFord(benchmark::State& state) {
    const auto viewOf = [](bool acts) {
        Project project = openExample("ford").value().project;
        const Project written = project;
        for (const UnitTemplate* unit : written.all<UnitTemplate>()) {
            changeRecord(project, unit->id, [acts](Record& record) {
                auto& own = static_cast<UnitTemplate&>(record);
                own.aimsBody.set(acts);
                own.plantsFeet.set(acts);
                own.ragdoll.set(acts);
            });
        }
        const BattlePtr battle = battleOf(project);
        const auto frame = std::make_shared<const Frame>(frameAt(battle, 141 * 30));
        return [=, renderer = std::shared_ptr(OffscreenRenderer::create({1280, 720}).value())] {
            OrbitCamera camera;
            camera.view = {1280, 720};
            camera.setViewpoint(
                viewpointOf(*battle->project->all<Camera>().at(0), *battle, *frame));
            return millisecondsFor([&] { renderer->render({battle, frame}, camera).value(); });
        };
    };
    const auto plain = viewOf(false);
    const auto acted = viewOf(true);
    plain();
    acted();
    timeInTurns(state, plain, acted);
}
BENCHMARK(renderFord)->Iterations(3)->Unit(benchmark::kMillisecond);

/// In the real window, an army of the example horde is dragged for three seconds, 10 s into the
/// battle. Then the battle is fought to its end, and the window is left alone for two seconds.
void dragInTheHorde(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        Editor editor;
        editor.window.files().showExample("horde");
        editor.bench.document.transact("Shorten",
                                       [](Project& project) { project.frames.set(330); });
        editor.picture();
        editor.scrub({300});
        const QPoint grip = editor.pixelOf(editor.bench.live.battle()->unitCount() - 1);
        std::vector<double> pictures;
        double longest = 0;
        int drawn = 0;
        QObject::connect(&editor.viewport(), &ViewportWindow::drawn, [&drawn] { ++drawn; });
        TimedApplication::get().onEvent = [&](double milliseconds) {
            if (std::exchange(drawn, 0) > 0) {
                pictures.push_back(milliseconds);
            } else {
                longest = std::max(longest, milliseconds);
            }
        };
        const ProjectPtr before = editor.bench.document.snapshot();
        QTest::mousePress(&editor.viewport(), Qt::LeftButton, {}, grip);
        for (int move = 1; move <= 60; ++move) {
            QTest::mouseMove(&editor.viewport(), grip + QPoint(move, 0));
            QTest::qWait(50);
        }
        QTest::mouseRelease(&editor.viewport(), Qt::LeftButton, {}, grip + QPoint(60, 0));
        TimedApplication::get().onEvent = {};
        if (before == editor.bench.document.snapshot()) {
            throw std::runtime_error("nothing was dragged");
        }

        std::ranges::sort(pictures);
        state.counters["pictureMs"] = pictures.at(pictures.size() / 2);
        state.counters["longestMs"] = longest;
        state.counters["slowestPictureMs"] = pictures.back();

        editor.waitUntil([&] {
            return editor.bench.live.history().size() > 330 && editor.bench.live.isCurrent();
        });
        QTest::qWait(1000);
        editor.picture();
        drawn = 0;
        const std::clock_t start = std::clock();
        QTest::qWait(2000);
        state.counters["idleCpuMs"] =
            1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        state.counters["idlePictures"] = drawn;
    }
}
BENCHMARK(dragInTheHorde)->Iterations(1)->Repetitions(2)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto windowCrowdTargets = targets().insert(
    targets().end(),
    {{"Drawing 10,000 with a kit: time over without", "drawKits.largeMs", "drawKits.smallMs",
      Target::AtMost, 1.5},
     {"A frame of ford with aim, feet and ragdolls: time over without", "renderFord.largeMs",
      "renderFord.smallMs", Target::AtMost, 2},
     {"Drawing 10,000: times faster than at full detail", "drawCrowds.fullMs", "drawCrowds.fewMs",
      Target::AtLeast, 10},
     {"Drawing 100,000: time over 10,000", "drawCrowds.manyMs", "drawCrowds.fewMs", Target::AtMost,
      6},
     {"Dragging in the horde: the longest other event, over a picture", "dragInTheHorde.longestMs",
      "dragInTheHorde.pictureMs", Target::AtMost, 1},
     {"The same: the slowest picture, which is on the Fine tier, over the median",
      "dragInTheHorde.slowestPictureMs", "dragInTheHorde.pictureMs", Target::AtMost, 6},
     {"Left alone: pictures drawn", "dragInTheHorde.idlePictures", "", Target::AtMost, 0},
     {"Left alone: processor time in 2 s, over one picture's", "dragInTheHorde.idleCpuMs",
      "dragInTheHorde.pictureMs", Target::AtMost, 1}});

} // namespace
} // namespace sandtable
