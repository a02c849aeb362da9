#include "editors/world/world_guides.h"
#include "model/environment/environment.h"
#include "model/environment/scenery_group.h"
#include "model/environment/water.h"
#include "tests/gui/support/editor.h"
#include "viewport/offscreen_renderer.h"

#include <QDockWidget>

namespace sandtable {
namespace {

void openWorldDock(Editor& editor) {
    editor.window.findChild<QDockWidget*>("worldDock")->raise();
    editor.picture();
}

void clickGround(Editor& editor, glm::vec2 point) {
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {},
                      editor.pixelAt(editor.bench.live.battle()->ground.surfaceAt(point)));
}

TEST(World, AnEmptyBattleIsDressedByMouse) {
    Editor editor;
    editor.press("new");
    openWorldDock(editor);
    editor.viewport().setViewpoint(
        {.focus = {0, 0, 0}, .heading = 0, .pitch = 40, .distance = 130, .fieldOfView = 38});
    const auto colorAt = [&](glm::vec2 point) {
        const QPoint pixel = editor.pixelAt(editor.bench.live.battle()->ground.surfaceAt(point));
        return editor.picture().pixelColor(pixel);
    };
    const auto battle = [&] {
        editor.picture();
        return editor.bench.live.battle();
    };

    editor.press("world-river");
    editor.dragOn({-60, 0}, {60, 0});
    EXPECT_NEAR(battle()->ground.waterDepthAt({0, 0}), 2, 0.1);
    EXPECT_GT(colorAt({9, -2}).blue(), colorAt({9, -2}).red() + 20);

    editor.press("world-snow");
    editor.dragOn({-40, -25}, {-20, -25});
    EXPECT_GT(colorAt({-30, -25}).blue(), 170);
    EXPECT_TRUE(isGrass(colorAt({30, -25}).rgb()));

    editor.press("world-road");
    clickGround(editor, {30, -40});
    clickGround(editor, {30, -10});
    editor.key(Qt::Key_Escape);
    editor.key(Qt::Key_Escape);
    EXPECT_GT(colorAt({30, -25}).red(), colorAt({30, -25}).green());

    editor.press("world-wood");
    editor.dragOn({-50, 35}, {50, 35});
    EXPECT_GT(battle()->world.solids.all().size(), 20U);
    editor.press("world-fence");
    editor.dragOn({-10, -35}, {15, -35});
    EXPECT_NEAR(battle()->world.scenery.front()->items.size(), 10, 2);

    editor.press("world-boulder");
    clickGround(editor, {5, -20});
    editor.key(Qt::Key_Escape);
    editor.dragOn({5, -20}, {15, -20});
    EXPECT_NEAR(*editor.bench.project().all<Prop>().at(0)->x, 15, 1);

    clickGround(editor, {45, 2});
    EXPECT_EQ(editor.bench.selected<Water>().size(), 1U);

    const int day = colorAt({55, -20}).value();
    editor.press("light-dusk");
    EXPECT_LT(colorAt({55, -20}).value(), day - 20);
    editor.press("world-craters");
    editor.press("world-gunSounds");
    EXPECT_EQ(battle()->world.sounds.size(), 3U);
    EXPECT_TRUE(editor.bench.problems().empty());
}

TEST(World, AFordIsLabelledOnceAtItsMiddle) {
    Editor editor;
    editor.window.files().showExample("ford");
    editor.picture();
    viewport::Overlay overlay;
    editors::drawWorldLines(editor.bench, overlay);
    ASSERT_EQ(overlay.markers.size(), 1U);
    EXPECT_NEAR(overlay.markers[0].at.x, 0, 1e-3) << "its shallow points are at -11 and 11";
}

TEST(World, TheViewAtRestMatchesARender) {
    Editor editor;
    editor.window.files().showExample("village");
    openWorldDock(editor);
    editor.viewport().setViewpoint(
        {.focus = {0, 9, -5}, .heading = 170, .pitch = 9, .distance = 45, .fieldOfView = 38});
    const QImage shown = editor.picture();
    editor.saveScreenshot("world");
    const QImage rendered =
        OffscreenRenderer::create(shown.size())
            .value()
            ->render(editor.bench.live.battleFrame(), editor.viewport().camera())
            .value();
    EXPECT_LT(meanDifference(shown, rendered), 1.5);
}

TEST(World, SoundPlaysWithTheTimeline) {
    const Scratch folder;
    qputenv("SDL_AUDIODRIVER", "disk");
    qputenv("SDL_DISKAUDIOFILE", folder.path("heard.raw").toUtf8());
    Editor editor;
    openWorldDock(editor);
    editor.press("world-gunSounds");
    editor.picture();
    editor.key(Qt::Key_Space);
    editor.waitUntil([&] { return !folder.read("heard.raw").replace('\0', "").isEmpty(); });
    EXPECT_TRUE(editor.bench.playhead.isPlaying());
}

} // namespace
} // namespace sandtable
