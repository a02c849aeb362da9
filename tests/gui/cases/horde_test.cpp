#include "model/simulation/stepper.h"
#include "tests/gui/support/editor.h"
#include "tests/support/pixels.h"
#include "viewport/viewport_window.h"

#include <QScreen>
#include <QTest>

// Very large battles in the real window.

namespace sandtable {
namespace {

/// From a window of its own, once that has come to rest.
QImage pictureOf(const BattlePtr& battle, const Viewpoint& viewpoint, Detail detail,
                 bool isSoftware = true) {
    ViewportWindow window({isSoftware, findGraphicsDriver()->largestTexture});
    window.resize(640, 400);
    window.show();
    window.setScene({.battleFrame = {battle, std::make_shared<const Frame>(frameAt(battle, 10))},
                     .detail = detail});
    window.setViewpoint(viewpoint);
    if (!QTest::qWaitFor([&] { return window.isSettled(); }, 60'000)) {
        throw std::runtime_error("nothing was drawn");
    }
    return window.screen()->grabWindow(window.winId()).toImage();
}

TEST(Horde, TheHordePlaysAndScrubs) {
    Editor editor;
    editor.window.files().showExample("horde");
    editor.bench.document.transact("Shorten", [](Project& project) { project.frames.set(60); });
    const QImage start = editor.picture();
    ASSERT_EQ(editor.bench.live.battle()->unitCount(), 100'000);
    ASSERT_TRUE(editor.bench.live.battle()->problems.empty());
    ASSERT_TRUE(countPixels(start, isRed) > 3000);
    ASSERT_TRUE(countPixels(start, isBlue) > 1000);

    editor.key(Qt::Key_Space);
    editor.waitUntil([&] { return editor.frame().number == 60; });
    ASSERT_FALSE(looksLike(editor.picture(), start));
    editor.scrub({40, 10, 25});
    editor.picture();
    ASSERT_TRUE(editor.frame() == frameAt(editor.bench.live.battle(), 25));
}

TEST(Horde, ImpostorsLookLikeTheirModels) {
    const BattlePtr battle =
        battleOf(QByteArray("<terrain size='300'/><model name='m' file='") + ownSoldier +
                 "'/><placement name='P' model='m' team='Red' count='5000' width='200' depth='100' "
                 "heading='70'/>");
    const Viewpoint viewpoint{{0, 0, 0}, 0, 25, 130, 38};
    const QImage full = pictureOf(battle, viewpoint, Detail::Full);
    const QImage coarse = pictureOf(battle, viewpoint, Detail::Editing);
    ASSERT_FALSE(looksLike(full, coarse));
    ASSERT_TRUE(meanDifference(full, coarse) < 14);
    ASSERT_TRUE(countPixels(coarse, isRed) > countPixels(full, isRed) / 2);
}

TEST(Horde, AtRestEitherKindOfDriverGetsRealShadows) {
    // The sun stands towards -X and +Z, so a flyer's real shadow lies well off the spot under it.
    const BattlePtr battle =
        battleOf(soldier("Red", -7.6, 5.8, "static='true' altitude='9' model='m'") +
                 "<model name='m' height='3' file='" + ownSoldier + "'/>");
    const Viewpoint viewpoint{{0, 0, 0}, 0, 85, 8, 38};
    for (const bool isSoftware : {true, false}) {
        const QImage plain =
            pictureOf(battleOf(soldier("Red", 50, 50)), viewpoint, Detail::Editing, isSoftware);
        const QImage shaded = pictureOf(battle, viewpoint, Detail::Editing, isSoftware);
        int darkened = 0;
        for (int y = 0; y < plain.height(); ++y) {
            for (int x = 0; x < plain.width(); ++x) {
                darkened += qGreen(shaded.pixel(x, y)) < 0.8 * qGreen(plain.pixel(x, y)) ? 1 : 0;
            }
        }
        EXPECT_GT(darkened, 1000);
        EXPECT_LT(darkened, plain.width() * plain.height() / 4);
    }
}

} // namespace
} // namespace sandtable
