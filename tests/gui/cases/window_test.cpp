#include "tests/gui/support/editor.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTreeWidget>

// The window's parts, one habit at a time.

namespace sandtable {
namespace {

const Placement& army(const Editor& editor, const QString& name) {
    return *Reference<Placement>{name}.in(editor.bench.project());
}

constexpr UnitNumber soldierOnTheFlank = 80;

TEST(Window, ClickingASoldierSelectsHisArmy) {
    Editor editor;
    ASSERT_EQ(countPixels(editor.picture(), isAmber), 0);
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf(soldierOnTheFlank));
    ASSERT_EQ(editor.bench.selection.records(), std::vector{army(editor, "Red flank").id});
    ASSERT_EQ(editor.find<QTreeView>("outliner")
                  ->selectionModel()
                  ->selectedRows()
                  .at(0)
                  .data()
                  .toString(),
              "Red flank");
    ASSERT_EQ(editor.find<QLineEdit>("name")->text(), "Red flank");
    ASSERT_TRUE(countPixels(editor.picture(), isAmber) > 100);
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, {5, 5});
    ASSERT_EQ(countPixels(editor.picture(), isAmber), 0);
}

TEST(Window, DraggingASoldierMovesHisArmyAndEscCancels) {
    Editor editor;
    const double before = *army(editor, "Red flank").z;
    double midway = before;
    drag(editor.viewport(), Qt::LeftButton, editor.pixelOf(soldierOnTheFlank), {80, 0}, [&] {
        midway = *army(editor, "Red flank").z;
        editor.key(Qt::Key_Escape);
    });
    ASSERT_TRUE(midway > before + 2);
    ASSERT_EQ(*army(editor, "Red flank").z, before);
    ASSERT_FALSE(editor.bench.document.isModified());

    const QPoint from = editor.pixelOf(soldierOnTheFlank);
    drag(editor.viewport(), Qt::LeftButton, from, {80, 0});
    ASSERT_EQ(editor.bench.document.history().count(), 1);
    ASSERT_TRUE(std::abs(editor.pixelOf(soldierOnTheFlank).x() - from.x() - 80) < 10);
}

TEST(Window, TheMouseOrbitsPansAndZooms) {
    Editor editor;
    ViewportWindow& view = editor.viewport();
    const OrbitCamera before = view.camera();
    const QImage picture = editor.picture();
    drag(view, Qt::RightButton, {300, 200}, {100, 40});
    ASSERT_TRUE(view.camera().heading < before.heading && view.camera().pitch > before.pitch);
    ASSERT_FALSE(looksLike(editor.picture(), picture));

    const double middle = view.camera().pixelOf(before.focus).x();
    drag(view, Qt::MiddleButton, {300, 200}, {60, 0});
    ASSERT_TRUE(std::abs(view.camera().pixelOf(before.focus).x() - middle - 60) < 1);

    QWheelEvent wheel({300, 300}, {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&view, &wheel);
    ASSERT_TRUE(view.camera().distance < 0.8F * before.distance);
}

TEST(Window, RecordsAreDuplicatedRenamedAndDeleted) {
    Editor editor;
    editor.clickRecord("Red");
    editor.key(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "Rebels <b>\r");
    ASSERT_EQ(army(editor, "Red flank").team->name, "Rebels <b>");

    editor.clickRecord("Red flank");
    editor.key(Qt::Key_D, Qt::ControlModifier);
    ASSERT_EQ(editor.find<QLineEdit>("name")->text(), "Red flank 2");
    editor.type("name", "Blue line");
    ASSERT_EQ(editor.find<QLineEdit>("name")->text(), "Red flank 2");
    editor.key(Qt::Key_Delete);
    ASSERT_EQ(editor.bench.project().all<Placement>().size(), 5U);

    QTest::keyClicks(editor.find("filter"), "knoll");
    const auto isHidden = [&](const char* name) {
        return editor.rowsNamed("outliner", name).isEmpty();
    };
    ASSERT_TRUE(isHidden("Red flank") && !isHidden("Blue knoll"));
}

TEST(Window, TheFormRefusesBadValuesAndEditsSeveralRecords) {
    Editor editor;
    editor.clickRecord("Red flank");
    editor.type("count", "-3");
    ASSERT_FALSE(editor.bench.document.isModified());
    ASSERT_EQ(editor.find<QLineEdit>("count")->text(), "30");

    editor.clickRecord("Blue line", Qt::ControlModifier);
    ASSERT_EQ(editor.find<QLineEdit>("count")->text(), "");
    editor.type("count", "12");
    ASSERT_EQ(*army(editor, "Red flank").count, 12);
    ASSERT_EQ(*army(editor, "Blue line").count, 12);
    ASSERT_EQ(editor.bench.document.history().count(), 1);
}

TEST(Window, HalfTypedTextGoesToTheRecordItWasTypedFor) {
    Editor editor;
    editor.clickRecord("Blue line");
    editor.find("count")->setFocus(Qt::TabFocusReason);
    QTest::keyClicks(editor.find("count"), "9");
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf(soldierOnTheFlank));
    ASSERT_EQ(*army(editor, "Blue line").count, 9);
    ASSERT_EQ(*army(editor, "Red flank").count, 30);
}

TEST(Window, EscClosesADropDownAndKeepsTheSelection) {
    Editor editor;
    editor.clickRecord("Rifleman");
    editor.picture();
    auto* box = editor.find<QComboBox>("model");
    box->showPopup();
    ASSERT_TRUE(box->view()->isVisible());
    QTest::keyClick(editor.window.windowHandle(), Qt::Key_Escape);
    ASSERT_EQ(editor.bench.selected<UnitTemplate>().size(), 1U);
    editor.waitUntil([&] { return !box->view()->isVisible(); });
}

TEST(Window, DraggingALabelIsOneStep) {
    Editor editor;
    editor.clickRecord("Red flank");
    const QPoint label = editor.find("countLabel")->mapTo(&editor.window, QPoint(10, 10));
    drag(*editor.window.windowHandle(), Qt::LeftButton, label, {40, 0},
         [&] { editor.key(Qt::Key_Escape); });
    ASSERT_EQ(*army(editor, "Red flank").count, 30);
    drag(*editor.window.windowHandle(), Qt::LeftButton, label, {40, 0});
    ASSERT_EQ(*army(editor, "Red flank").count, 40);
    ASSERT_EQ(editor.bench.document.history().count(), 1);
}

TEST(Window, KeysStepAndPlaybackStopsOrLoops) {
    Editor editor;
    const Playhead& playhead = editor.bench.playhead;
    editor.key(Qt::Key_End);
    editor.key(Qt::Key_Left);
    editor.key(Qt::Key_Left);
    editor.key(Qt::Key_Right);
    ASSERT_EQ(playhead.frame(), playhead.lastFrame() - 1);
    editor.key(Qt::Key_Space);
    editor.waitUntil([&] { return !playhead.isPlaying(); });
    ASSERT_EQ(playhead.frame(), playhead.lastFrame());
    editor.picture();
    ASSERT_TRUE(editor.find<QLabel>("tally")->text().contains("Winner"));

    editor.key(Qt::Key_Left);
    editor.press("loop");
    editor.press("play");
    editor.waitUntil([&] { return playhead.frame() < playhead.lastFrame() - 1; });
    ASSERT_TRUE(playhead.isPlaying());
}

TEST(Window, AMissingModelShowsStandInsAndSavesWithoutLoss) {
    const Scratch folder;
    const QString path =
        folder.write("p.sandtable", readFile(sourcePath("tests/data/three-armies.sandtable"))
                                        .value()
                                        .replace("speed=\"4\"", "speed=\"-4\""));
    Editor editor;
    editor.window.files().open(path);
    ASSERT_TRUE(countPixels(editor.picture(), isRed) > 500);
    const Project opened = editor.bench.project();
    editor.key(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(sameContent(openProject(path).value().project, opened));

    editor.window.findChild<QDockWidget*>("problemsDock")->raise();
    auto* list = editor.find<QTreeView>("problems");
    // Warnings that the armies never meet follow the errors once the battle has been fought.
    const auto errors = [&] {
        return std::ranges::count(editor.bench.problems(), Severity::Error, &Diagnostic::severity);
    };
    ASSERT_EQ(errors(), 2);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(list->model()->index(1, 0)).center());
    ASSERT_EQ(editor.find<QLineEdit>("speed")->text(), "-4");
    QTest::mouseClick(list->indexWidget(list->model()->index(1, 2))->findChild<QPushButton*>(),
                      Qt::LeftButton);
    editor.waitUntil([&] { return errors() == 1; });
    ASSERT_EQ(editor.find<QLineEdit>("speed")->text(), "0");
}

TEST(Window, UnsavedChangesPrompt) {
    Editor editor;
    editor.press("addTeam");
    ASSERT_TRUE(editor.window.isWindowModified());
    editor.willAnswer(QMessageBox::Cancel);
    ASSERT_FALSE(editor.window.close());
    ASSERT_EQ(editor.bench.project().all<Team>().size(), 3U);
    editor.willAnswer(QMessageBox::Discard);
    editor.press("new");
    ASSERT_EQ(editor.bench.project().all<Team>().size(), 0U);
}

TEST(Window, LayoutAndRecentFilesAreRemembered) {
    const Scratch folder;
    {
        Editor editor;
        editor.willChooseFile(folder.path("kept.sandtable"));
        editor.press("save");
        editor.find<QDockWidget>("outlinerDock")->close();
        ASSERT_TRUE(editor.window.close());
    }
    Editor editor;
    auto* outliner = editor.window.findChild<QDockWidget*>("outlinerDock");
    ASSERT_FALSE(outliner->isVisible());
    auto* recent = editor.window.findChild<QMenu*>("recent");
    recent->popup({});
    QTest::mouseClick(recent, Qt::LeftButton, {},
                      recent->actionGeometry(recent->actions().at(0)).center());
    ASSERT_EQ(editor.bench.document.path(), folder.path("kept.sandtable"));

    editor.window.findChild<QAction*>("resetLayout")->trigger();
    ASSERT_TRUE(outliner->isVisible());
    ASSERT_TRUE(editor.window.close());
}

TEST(Window, NothingIsDrawnWhileUntouched) {
    Editor editor;
    editor.waitUntil([&] {
        return std::ssize(editor.bench.live.history()) > editor.bench.playhead.lastFrame();
    });
    editor.picture();
    const QSignalSpy draws(&editor.viewport(), &ViewportWindow::drawn);
    QTest::qWait(600);
    ASSERT_EQ(draws.size(), 0);
}

TEST(Window, ABrushStrokeIsOneStepAndEscOrUndoCancelsIt) {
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
    ASSERT_TRUE(ground().isFlat());
    drag(view, Qt::LeftButton, from, by);
    ASSERT_TRUE(ground().heightAt({0, 0}) > 0.3);
    ASSERT_EQ(ground().heightAt({40, 0}), 0);
    editor.press("forbid");
    drag(view, Qt::LeftButton, from, by);
    ASSERT_TRUE(ground().isNoGo({0, 0}) && !ground().isNoGo({40, 0}));
    ASSERT_FALSE(isGrass(
        editor.picture().pixel(view.camera().pixelOf(ground().surfaceAt({0, -5})).toPoint())));
    ASSERT_EQ(editor.bench.document.history().count(), 2);

    drag(view, Qt::LeftButton, from + QPoint(0, 60), by,
         [&] { editor.key(Qt::Key_Z, Qt::ControlModifier); });
    ASSERT_TRUE(ground().isNoGo({0, 0}));
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_TRUE(ground().noGo.isEmpty());
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    editor.key(Qt::Key_Escape);
    ASSERT_TRUE(looksLike(editor.picture(), flat));
}

} // namespace
} // namespace sandtable
