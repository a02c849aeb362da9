#include "model/cameras/camera.h"
#include "model/core/record_type.h"
#include "model/document/edits.h"
#include "model/document/examples.h"
#include "model/environment/ground_layer.h"
#include "model/prepare/prepare_battle.h"
#include "model/terrain/brush.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/gui/support/editor.h"

namespace sandtable {
namespace {

/// A window of 1280 by 720 pixels that draws drafts from a slowly turning camera.
class OrbitingWindow {
public:
    OrbitingWindow(const BattlePtr& battle, int frame, const Viewpoint& viewpoint)
        : m_window(findGraphicsDriver().value()),
          m_viewpoint(viewpoint), m_shown{battle,
                                          std::make_shared<const Frame>(frameAt(battle, frame))} {
        m_window.resize(1280, 720);
        m_window.show();
        if (!QTest::qWaitForWindowExposed(&m_window)) {
            throw std::runtime_error("the window did not open");
        }
        millisecondsAPicture(20); // Compiles the shaders, and lets the triangle budget settle.
    }

    void draw(const BattlePtr& battle) {
        m_window.setViewpoint(m_viewpoint);
        m_window.setScene({.battleFrame = {battle, m_shown.frame}, .detail = Detail::Editing});
        QEvent update(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&m_window, &update);
    }

    double millisecondsAPicture(int pictures = 10) {
        return millisecondsFor([&] {
                   for (int picture = 0; picture < pictures; ++picture) {
                       m_viewpoint.heading += 0.2F;
                       draw(m_shown.battle);
                   }
               }) /
               pictures;
    }

private:
    ViewportWindow m_window;
    Viewpoint m_viewpoint;
    BattleFrame m_shown;
};

void compareWindows(benchmark::State& state, OrbitingWindow& small, OrbitingWindow& large) {
    timeInTurns(
        state, [&] { return small.millisecondsAPicture(); },
        [&] { return large.millisecondsAPicture(); });
}

void drawDressedFord(benchmark::State& state) {
    const Project dressed = openExample("ford").value().project;
    Project bare = dressed;
    std::erase_if(bare.children, [](const RecordPtr& child) {
        return QStringList{"layer", "road", "water", "prop", "scatter", "fence", "effect", "sound"}
            .contains(child->type().element);
    });
    const Viewpoint viewpoint = dressed.all<Camera>().at(0)->viewpointAt(900, 30);
    OrbitingWindow plain(battleOf(bare), 900, viewpoint);
    OrbitingWindow rich(battleOf(dressed), 900, viewpoint);
    compareWindows(state, plain, rich);
}
BENCHMARK(drawDressedFord)->Iterations(2)->Repetitions(3)->Unit(benchmark::kMillisecond);

constexpr Viewpoint overPlain{
    .focus = {0, 0, 0}, .heading = 30, .pitch = 18, .distance = 120, .fieldOfView = 38};

/// 10,000 and 100,000 trees and bushes on the same terrain.
void drawPlants(benchmark::State& state) {
    const auto woodOf = [](const char* density) {
        return battleOf(
            QByteArray("<terrain size='1000'/><model name='oak' file=':/examples/oak.glb' "
                       "up='+y'/><model name='bush' file=':/examples/bush.glb' up='+y'/>"
                       "<scatter name='S' fill='terrain' density='") +
            density + "'><item model='oak'/><item model='bush'/></scatter>");
    };
    OrbitingWindow few(woodOf("1"), 0, overPlain);
    OrbitingWindow many(woodOf("10"), 0, overPlain);
    compareWindows(state, few, many);
}
BENCHMARK(drawPlants)->Iterations(2)->Repetitions(3)->Unit(benchmark::kMillisecond);

/// A dab of a ground layer's brush, up to the picture that shows it, on terrains of 250 m and 1,000
/// m.
void paintLayer(benchmark::State& state) {
    AssetCache assets(formats());
    const auto painterOf = [&](const char* size) {
        Project project = projectOf(QByteArray("<terrain hills='60' height='5' size='") + size +
                                    "'/><layer name='L' look='mud'/>");
        BattlePtr battle = prepareBattle(std::make_shared<const Project>(project), assets);
        return [=, &assets, window = std::make_shared<OrbitingWindow>(battle, 0, overPlain),
                mask = Layer(), along = 0.0F]() mutable {
            return millisecondsFor([&] {
                dabMask(mask, battle->ground, {along += 0.5F, 0}, 8, 0.3F);
                changeChild<GroundLayer>(project, "L",
                                         [&](GroundLayer& layer) { layer.mask.set(BulkOf(mask)); });
                window->draw(battle =
                                 prepareBattle(std::make_shared<const Project>(project), assets));
            });
        };
    };
    timeInTurns(state, painterOf("250"), painterOf("1000"));
}
BENCHMARK(paintLayer)->Iterations(20)->Repetitions(3)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto worldTargets = targets().insert(
    targets().end(), {{"Drawing ford dressed: time over bare", "drawDressedFord.largeMs",
                       "drawDressedFord.smallMs", Target::AtMost, 2.5},
                      {"Drawing 100,000 plants: time over 10,000", "drawPlants.largeMs",
                       "drawPlants.smallMs", Target::AtMost, 4},
                      {"Painting a layer on 16 times the area: time over the small one",
                       "paintLayer.largeMs", "paintLayer.smallMs", Target::AtMost, 1.25}});

} // namespace
} // namespace sandtable
