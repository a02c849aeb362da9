#include "tests/gui/window_test.h"

#include "tests/gui/support/editor.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTreeWidget>

namespace sandtable {
namespace {

const Placement& army(const Editor& editor, const QString& name) {
    return *Reference<Placement>{name}.in(editor.bench.project());
}

constexpr UnitNumber soldierOnTheFlank = 80;

} // namespace

void WindowTest::clickingASoldierSelectsHisArmy() {
    Editor editor;
    QCOMPARE(countPixels(editor.picture(), isAmber), 0);
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf(soldierOnTheFlank));
    QCOMPARE(editor.bench.selection.records(), std::vector{army(editor, "Red flank").id});
    QCOMPARE(editor.find<QTreeWidget>("outliner")->selectedItems().at(0)->text(0), "Red flank");
    QCOMPARE(editor.find<QLineEdit>("name")->text(), "Red flank");
    QVERIFY(countPixels(editor.picture(), isAmber) > 100);
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, {5, 5});
    QCOMPARE(countPixels(editor.picture(), isAmber), 0);
}

void WindowTest::draggingASoldierMovesHisArmyAndEscCancels() {
    Editor editor;
    const double before = *army(editor, "Red flank").z;
    double midway = before;
    drag(editor.viewport(), Qt::LeftButton, editor.pixelOf(soldierOnTheFlank), {80, 0}, [&] {
        midway = *army(editor, "Red flank").z;
        editor.key(Qt::Key_Escape);
    });
    QVERIFY(midway > before + 2);
    QCOMPARE(*army(editor, "Red flank").z, before);
    QVERIFY(!editor.bench.document.isModified());

    const QPoint from = editor.pixelOf(soldierOnTheFlank);
    drag(editor.viewport(), Qt::LeftButton, from, {80, 0});
    QCOMPARE(editor.bench.document.history().count(), 1);
    QVERIFY(std::abs(editor.pixelOf(soldierOnTheFlank).x() - from.x() - 80) < 10);
}

void WindowTest::theMouseOrbitsPansAndZooms() {
    Editor editor;
    ViewportWindow& view = editor.viewport();
    const OrbitCamera before = view.camera();
    const QImage picture = editor.picture();
    drag(view, Qt::RightButton, {300, 200}, {100, 40});
    QVERIFY(view.camera().heading < before.heading && view.camera().pitch > before.pitch);
    QVERIFY(!looksLike(editor.picture(), picture));

    const double middle = view.camera().pixelOf(before.focus).x();
    drag(view, Qt::MiddleButton, {300, 200}, {60, 0});
    QVERIFY(std::abs(view.camera().pixelOf(before.focus).x() - middle - 60) < 1);

    QWheelEvent wheel({300, 300}, {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&view, &wheel);
    QVERIFY(view.camera().distance < 0.8F * before.distance);
}

void WindowTest::recordsAreDuplicatedRenamedAndDeleted() {
    Editor editor;
    editor.clickRecord("Red");
    editor.key(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "Rebels <b>\r");
    QCOMPARE(army(editor, "Red flank").team->name, "Rebels <b>");

    editor.clickRecord("Red flank");
    editor.key(Qt::Key_D, Qt::ControlModifier);
    QCOMPARE(editor.find<QLineEdit>("name")->text(), "Red flank 2");
    editor.type("name", "Blue line");
    QCOMPARE(editor.find<QLineEdit>("name")->text(), "Red flank 2");
    editor.key(Qt::Key_Delete);
    QCOMPARE(editor.bench.project().all<Placement>().size(), 5U);

    QTest::keyClicks(editor.find("filter"), "knoll");
    const auto isHidden = [&](const char* name) {
        return editor.find<QTreeWidget>("outliner")
            ->findItems(name, Qt::MatchRecursive)
            .at(0)
            ->isHidden();
    };
    QVERIFY(isHidden("Red flank") && !isHidden("Blue knoll"));
}

void WindowTest::theFormRefusesBadValuesAndEditsSeveralRecords() {
    Editor editor;
    editor.clickRecord("Red flank");
    editor.type("count", "-3");
    QVERIFY(!editor.bench.document.isModified());
    QCOMPARE(editor.find<QLineEdit>("count")->text(), "30");

    editor.clickRecord("Blue line", Qt::ControlModifier);
    QCOMPARE(editor.find<QLineEdit>("count")->text(), "");
    editor.type("count", "12");
    QCOMPARE(*army(editor, "Red flank").count, 12);
    QCOMPARE(*army(editor, "Blue line").count, 12);
    QCOMPARE(editor.bench.document.history().count(), 1);
}

void WindowTest::halfTypedTextGoesToTheRecordItWasTypedFor() {
    Editor editor;
    editor.clickRecord("Blue line");
    editor.find("count")->setFocus(Qt::TabFocusReason);
    QTest::keyClicks(editor.find("count"), "9");
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf(soldierOnTheFlank));
    QCOMPARE(*army(editor, "Blue line").count, 9);
    QCOMPARE(*army(editor, "Red flank").count, 30);
}

void WindowTest::escClosesADropDownAndKeepsTheSelection() {
    Editor editor;
    editor.clickRecord("Rifleman");
    editor.picture();
    auto* box = editor.find<QComboBox>("model");
    box->showPopup();
    QVERIFY(box->view()->isVisible());
    QTest::keyClick(editor.window.windowHandle(), Qt::Key_Escape);
    QCOMPARE(editor.bench.selected<UnitTemplate>().size(), 1U);
    QTRY_VERIFY(!box->view()->isVisible());
}

void WindowTest::draggingALabelIsOneStep() {
    Editor editor;
    editor.clickRecord("Red flank");
    const QPoint label = editor.find("countLabel")->mapTo(&editor.window, QPoint(10, 10));
    drag(*editor.window.windowHandle(), Qt::LeftButton, label, {40, 0},
         [&] { editor.key(Qt::Key_Escape); });
    QCOMPARE(*army(editor, "Red flank").count, 30);
    drag(*editor.window.windowHandle(), Qt::LeftButton, label, {40, 0});
    QCOMPARE(*army(editor, "Red flank").count, 40);
    QCOMPARE(editor.bench.document.history().count(), 1);
}

void WindowTest::keysStepAndPlaybackStopsOrLoops() {
    Editor editor;
    const Playhead& playhead = editor.bench.playhead;
    editor.key(Qt::Key_End);
    editor.key(Qt::Key_Left);
    editor.key(Qt::Key_Left);
    editor.key(Qt::Key_Right);
    QCOMPARE(playhead.frame(), playhead.lastFrame() - 1);
    editor.key(Qt::Key_Space);
    editor.waitUntil([&] { return !playhead.isPlaying(); });
    QCOMPARE(playhead.frame(), playhead.lastFrame());
    QVERIFY(editor.find<QLabel>("tally")->text().contains("wins"));

    editor.key(Qt::Key_Left);
    editor.press("loop");
    editor.press("play");
    editor.waitUntil([&] { return playhead.frame() < playhead.lastFrame() - 1; });
    QVERIFY(playhead.isPlaying());
}

void WindowTest::aMissingModelShowsStandInsAndSavesWithoutLoss() {
    const Scratch folder;
    const QString path =
        folder.write("p.sandtable", readFile(sourcePath("tests/data/three-armies.sandtable"))
                                        .value()
                                        .replace("speed=\"4\"", "speed=\"-4\""));
    Editor editor;
    editor.window.files().open(path);
    QVERIFY(countPixels(editor.picture(), isRed) > 500);
    const Project opened = editor.bench.project();
    editor.key(Qt::Key_S, Qt::ControlModifier);
    QVERIFY(sameContent(openProject(path).value().project, opened));

    editor.window.findChild<QDockWidget*>("problemsDock")->raise();
    auto* list = editor.find<QTreeWidget>("problems");
    // Warnings that the armies never meet follow the errors once the battle has been fought.
    const auto errors = [&] {
        return std::ranges::count(editor.bench.problems(), Severity::Error, &Diagnostic::severity);
    };
    QCOMPARE(errors(), 2);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualItemRect(list->topLevelItem(1)).center());
    QCOMPARE(editor.find<QLineEdit>("speed")->text(), "-4");
    QTest::mouseClick(list->itemWidget(list->topLevelItem(1), 2)->findChild<QPushButton*>(),
                      Qt::LeftButton);
    editor.waitUntil([&] { return errors() == 1; });
    QCOMPARE(editor.find<QLineEdit>("speed")->text(), "0");
}

void WindowTest::unsavedChangesPrompt() {
    Editor editor;
    editor.press("addTeam");
    QVERIFY(editor.window.isWindowModified());
    editor.willAnswer(QMessageBox::Cancel);
    QVERIFY(!editor.window.close());
    QCOMPARE(editor.bench.project().all<Team>().size(), 3U);
    editor.willAnswer(QMessageBox::Discard);
    editor.press("new");
    QCOMPARE(editor.bench.project().all<Team>().size(), 0U);
}

void WindowTest::layoutAndRecentFilesAreRemembered() {
    const Scratch folder;
    {
        Editor editor;
        editor.willChooseFile(folder.path("kept.sandtable"));
        editor.press("save");
        editor.find<QDockWidget>("outlinerDock")->close();
        QVERIFY(editor.window.close());
    }
    Editor editor;
    auto* outliner = editor.window.findChild<QDockWidget*>("outlinerDock");
    QVERIFY(!outliner->isVisible());
    auto* recent = editor.window.findChild<QMenu*>("recent");
    recent->popup({});
    QTest::mouseClick(recent, Qt::LeftButton, {},
                      recent->actionGeometry(recent->actions().at(0)).center());
    QCOMPARE(editor.bench.document.path(), folder.path("kept.sandtable"));

    editor.window.findChild<QAction*>("resetLayout")->trigger();
    QVERIFY(outliner->isVisible());
    QVERIFY(editor.window.close());
}

void WindowTest::nothingIsDrawnWhileUntouched() {
    Editor editor;
    editor.waitUntil([&] {
        return std::ssize(editor.bench.live.history()) > editor.bench.playhead.lastFrame();
    });
    editor.picture();
    const QSignalSpy draws(&editor.viewport(), &ViewportWindow::drawn);
    QTest::qWait(600);
    QCOMPARE(draws.size(), 0);
}

void WindowTest::aBrushStrokeIsOneStepAndEscOrUndoCancelsIt() {
    Editor editor;
    editor.press("new");
    const QImage flat = editor.picture();
    ViewportWindow& view = editor.viewport();
    const QPoint from = view.camera().pixelOf({0, 0, -20}).toPoint();
    const QPoint by = view.camera().pixelOf({0, 0, 20}).toPoint() - from;
    const auto ground = [&] {
        editor.picture();
        return editor.bench.live.battle()->ground;
    };
    editor.press("raise");
    drag(view, Qt::LeftButton, from, by, [&] { editor.key(Qt::Key_Escape); });
    QVERIFY(ground().isFlat());
    drag(view, Qt::LeftButton, from, by);
    QVERIFY(ground().heightAt({0, 0}) > 0.3);
    QCOMPARE(ground().heightAt({40, 0}), 0);
    editor.press("forbid");
    drag(view, Qt::LeftButton, from, by);
    QVERIFY(ground().isNoGo({0, 0}) && !ground().isNoGo({40, 0}));
    QVERIFY(!isGrass(
        editor.picture().pixel(view.camera().pixelOf(ground().surfaceAt({0, -5})).toPoint())));
    QCOMPARE(editor.bench.document.history().count(), 2);

    drag(view, Qt::LeftButton, from + QPoint(0, 60), by,
         [&] { editor.key(Qt::Key_Z, Qt::ControlModifier); });
    QVERIFY(ground().isNoGo({0, 0}));
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(ground().noGo.isEmpty());
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    editor.key(Qt::Key_Escape);
    QVERIFY(looksLike(editor.picture(), flat));
}

} // namespace sandtable

int main(int argc, char* argv[]) {
    return sandtable::runWindowTest(sandtable::WindowTest(), argc, argv);
}
