#include "editors/balance/outcomes_plot.h"
#include "model/placement/shape.h"
#include "model/playback/tracks.h"
#include "tests/gui/support/editor.h"
#include "tests/support/program.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>

// Putting armies on the terrain with the mouse, and weighing the battle.

namespace sandtable {
namespace {

void startFromAbove(Editor& editor) {
    editor.press("new");
    editor.press("topView");
    editor.press("snap");
    editor.picture();
    editor.key(Qt::Key_F);
}

const Placement& newest(const Editor& editor) {
    return *editor.bench.project().all<Placement>().back();
}

TEST(Staging, ArmiesAreDrawnAndPaintedThenUndoneAndRedone) {
    Editor editor;
    startFromAbove(editor);
    editor.press("rectRandom");
    editor.dragOn({-20, -30}, {0, -20}, [&] { editor.key(Qt::Key_Escape); });
    ASSERT_FALSE(editor.bench.document.isModified());
    editor.dragOn({-20, -30}, {20, -20});
    ASSERT_EQ(*newest(editor).count, 100);
    editor.press("wedge");
    editor.dragOn({30, -30}, {30, -20});
    ASSERT_EQ(newest(editor).team->name, "Red");

    editor.key(Qt::Key_Escape);
    editor.press("lineStraight");
    editor.dragOn({-20, 10}, {20, 10});
    ASSERT_EQ(newest(editor).team->name, "Blue");
    ASSERT_EQ(*newest(editor).heading, 180);
    editor.press("circle");
    editor.dragOn({-30, 22}, {-24, 22});
    editor.press("grid");
    editor.dragOn({30, 16}, {40, 24});
    ASSERT_EQ(*newest(editor).count, 30);
    editor.press("paint");
    editor.dragOn({-5, 24}, {10, 24});
    const int painted = countOf(newest(editor));
    ASSERT_TRUE(painted > 60);
    editor.press("eraseUnits");
    editor.dragOn({12, 24}, {14, 24});
    ASSERT_TRUE(countOf(newest(editor)) > 0 && countOf(newest(editor)) < painted);
    ASSERT_TRUE(countPixels(editor.picture(), isBlue) > 100);
    ASSERT_EQ(editor.bench.problems().size(), 0U);

    const auto hash = [&] {
        const BattlePtr battle = battleOf(editor.bench.project());
        return frameHash(*battle, frameAt(battle, 300));
    };
    const QString staged = hash();
    ASSERT_EQ(editor.bench.document.history().count(), 7);
    for (int step = 0; step < 7; ++step) {
        editor.key(Qt::Key_Z, Qt::ControlModifier);
    }
    ASSERT_TRUE(sameContent(editor.bench.project(), Project::empty()));
    for (int step = 0; step < 7; ++step) {
        editor.key(Qt::Key_Y, Qt::ControlModifier);
    }
    ASSERT_EQ(hash(), staged);
}

TEST(Staging, ArmiesAreBoxedReshapedTurnedAndLocked) {
    Editor editor;
    startFromAbove(editor);
    editor.press("rectRandom");
    editor.dragOn({-10, -5}, {10, 5});
    editor.dragOn({10, 5}, {30, 5});
    ASSERT_EQ(*newest(editor).width, 40);
    ASSERT_EQ(*newest(editor).count, 100);

    editor.key(Qt::Key_Escape);
    editor.dragOn({-25, -20}, {5, 20});
    ASSERT_EQ(editor.bench.selection.records().size(), 1U);
    editor.key(Qt::Key_W);
    editor.dragOn({10, 0}, {0, 0});
    ASSERT_EQ(*newest(editor).x, 0);
    editor.key(Qt::Key_E);
    editor.dragOn({0, 23.6}, {23.6, 0});
    ASSERT_EQ(*newest(editor).turn, 90);

    editor.find<QCheckBox>("locked")->click();
    editor.key(Qt::Key_Escape);
    editor.dragOn({-25, -25}, {25, 25});
    ASSERT_EQ(editor.bench.selection.records().size(), 0U);
}

TEST(Staging, SeedsAreRunWatchedAndSaved) {
    const Scratch folder;
    Editor editor;
    editor.window.files().open(folder.write(
        "p.sandtable", projectText("<team name='Red'/><team name='Blue'/>" + soldier("Red", 0, 0) +
                                   soldier("Blue", 0, 9, "heading='180'"))));
    editor.picture();
    editor.window.findChild<QDockWidget*>("balanceDock")->raise();
    editor.press("runSeeds");
    editor.waitUntil(
        [&] { return editor.find<QLabel>("winRates")->text().startsWith("Wins in 20"); });
    editor.willChooseFile(folder.path("table.csv"));
    editor.press("saveSeeds");
    const QByteArray table = folder.read("table.csv");
    ASSERT_EQ(table.toStdString(), sandtable(folder, "simulate p.sandtable --seeds 1-20").out);
    ASSERT_TRUE(table.startsWith("seed,winner,Red,Blue\n") && table.contains(",Red,1,0\n") &&
                table.contains(",Blue,0,1\n"));
    const QByteArray winner = sandtable(folder, "simulate p.sandtable --seed 7 --json")
                                  .json()["winner"]
                                  .toString()
                                  .toUtf8();
    ASSERT_TRUE(table.contains("\n7," + winner + ','));

    auto* plot = editor.find<OutcomesPlot>("outcomes");
    QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->xOfSeed(7), 20});
    ASSERT_EQ(*editor.bench.project().seed, 7U);
    ASSERT_TRUE(editor.bench.playhead.isPlaying());
}

} // namespace
} // namespace sandtable
