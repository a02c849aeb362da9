#include "model/cameras/shot_list.h"
#include "tests/gui/support/editor.h"

// Cameras that follow, and the lane of shots, driven through the real window.

namespace sandtable {
namespace {

TEST(Film, ShotsCutBetweenCamerasWithinAFrameGuide) {
    Editor editor;
    editor.picture();
    editor.window.findChild<QAction*>("addCamera")->trigger();
    editor.press("addShot");
    const glm::vec3 wideEye = editor.viewport().camera().eye();

    editor.bench.playhead.seek(60);
    editor.picture();
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf(0));
    const UnitNumber soldier = editor.bench.soldier();
    ASSERT_NE(soldier, noUnit);
    editor.window.findChild<QAction*>("addFollowingCamera")->trigger();
    editor.type("roll", "10");
    editor.press("addShot");
    editor.type("speed", "0.5");
    const ShotList shots = editor.bench.project().shots();
    ASSERT_EQ(shots.entries().size(), 2U);
    ASSERT_EQ(shots.pictureCount(0, 89), 120);

    editor.clickRecord("Film");
    editor.type("width", "720");
    editor.bench.playhead.seek(90);
    const QImage square = editor.picture();
    const glm::vec3 focus = editor.viewport().camera().focus;
    ASSERT_EQ(glm::vec2(focus.x, focus.z), editor.frame().units.position[soldier]);
    ASSERT_EQ(editor.viewport().camera().roll, 10);
    const int edge = (square.width() - square.height()) / 2;
    const auto lightAt = [&](int x) {
        return qGray(square.copy(x, 0, 4, square.height())
                         .scaled(1, 1, {}, Qt::SmoothTransformation)
                         .pixel(0, 0));
    };
    ASSERT_LT(2 * lightAt(edge - 6), lightAt(edge + 2));

    editor.bench.playhead.seek(30);
    editor.picture();
    ASSERT_LT(glm::distance(editor.viewport().camera().eye(), wideEye), 0.05);
    editor.bench.playhead.seek(90);
    editor.picture();
    editor.press("lookThrough");
    ASSERT_EQ(editor.viewport().camera().roll, 0);
    ASSERT_FALSE(editor.viewport().camera().filmShape);
}

} // namespace
} // namespace sandtable
