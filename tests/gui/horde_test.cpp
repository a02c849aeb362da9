#include "tests/gui/horde_test.h"

#include "model/simulation/stepper.h"
#include "tests/gui/support/editor.h"
#include "tests/support/pixels.h"
#include "viewport/viewport_window.h"

#include <QScreen>
#include <QTest>

namespace sandtable {
namespace {

/// From a window of its own, once that has come to rest.
QImage pictureOf(const BattlePtr& battle, const Viewpoint& viewpoint, Detail detail,
                 bool isSoftware = true) {
    ViewportWindow window({isSoftware, findGraphicsDriver()->largestTexture});
    window.resize(640, 400);
    window.show();
    window.setScene(
        {.moment = {battle, std::make_shared<const Frame>(frameAt(battle, 10))}, .detail = detail});
    window.setViewpoint(viewpoint);
    if (!QTest::qWaitFor([&] { return window.isSettled(); }, 60'000)) {
        throw std::runtime_error("nothing was drawn");
    }
    return window.screen()->grabWindow(window.winId()).toImage();
}

} // namespace

void HordeTest::theHordePlaysAndScrubs() {
    Editor editor;
    editor.window.files().showExample("horde");
    editor.bench.document.transact("Shorten", [](Project& project) { project.frames.set(60); });
    const QImage start = editor.picture();
    QCOMPARE(editor.bench.live.battle()->unitCount(), 100'000);
    QVERIFY(editor.bench.problems().empty());
    QVERIFY(countPixels(start, isRed) > 3000);
    QVERIFY(countPixels(start, isBlue) > 1000);

    editor.key(Qt::Key_Space);
    editor.waitUntil([&] { return editor.frame().number == 60; });
    QVERIFY(!looksLike(editor.picture(), start));
    editor.scrub({40, 10, 25});
    editor.picture();
    QVERIFY(editor.frame() == frameAt(editor.bench.live.battle(), 25));
}

void HordeTest::impostorsLookLikeTheirModels() {
    const BattlePtr battle =
        battleOf(QByteArray("<terrain size='300'/><model name='m' file='") + ownSoldier +
                 "'/><placement name='P' model='m' team='Red' count='5000' width='200' depth='100' "
                 "heading='70'/>");
    const Viewpoint viewpoint{{0, 0, 0}, 0, 25, 130, 38};
    const QImage full = pictureOf(battle, viewpoint, Detail::Full);
    const QImage coarse = pictureOf(battle, viewpoint, Detail::Editing);
    QVERIFY(!looksLike(full, coarse));
    QVERIFY(meanDifference(full, coarse) < 14);
    QVERIFY(countPixels(coarse, isRed) > countPixels(full, isRed) / 2);
}

void HordeTest::aGraphicsCardGetsRealShadows() {
    // The sun stands towards -X and +Z, so a flyer's real shadow lies well off the spot under it.
    const BattlePtr battle =
        battleOf(soldier("Red", -7.6, 5.8, "static='true' altitude='9' model='m'") +
                 "<model name='m' height='3' file='" + ownSoldier + "'/>");
    const Viewpoint viewpoint{{0, 0, 0}, 0, 85, 8, 38};
    const auto darkPixels = [&](bool isSoftware) {
        const QImage picture = pictureOf(battle, viewpoint, Detail::Editing, isSoftware);
        return countPixels(picture, [](QRgb pixel) { return qGreen(pixel) < 115; });
    };
    QCOMPARE(darkPixels(true), 0);
    QVERIFY(darkPixels(false) > 1000);
}

} // namespace sandtable

int main(int argc, char* argv[]) {
    return sandtable::runWindowTest(sandtable::HordeTest(), argc, argv);
}
