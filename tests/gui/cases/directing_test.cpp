#include "editors/timeline/lanes_view.h"
#include "editors/timeline/survivors_plot.h"
#include "model/placement/army_key.h"
#include "model/placement/order.h"
#include "model/placement/placement.h"
#include "model/playback/tracks.h"
#include "model/simulation/formation/formation.h"
#include "tests/gui/support/editor.h"

#include <QLabel>

// Orders, keys, soldiers and cameras, with the mouse.

namespace sandtable {
namespace {

const Order& lastOrder(const Editor& editor) {
    return *editor.bench.inFocus<Placement>().at(0)->all<Order>().back();
}

/// Drags an order or a key along the timeline to that frame.
void dragInTime(Editor& editor, RecordId record, int frame,
                const std::function<void()>& midway = {}) {
    editor.picture();
    auto* lanes = editor.find<LanesView>("lanes");
    const QPoint from = lanes->pixelOf(record).value() + QPoint(1, 0);
    drag(*editor.window.windowHandle(), Qt::LeftButton, lanes->mapTo(&editor.window, from),
         {editor.find<SurvivorsPlot>("survivors")->xOfFrame(frame) + 1 - from.x(), 0}, midway);
}

void openFromAbove(Editor& editor, const Scratch& folder, const QByteArray& content) {
    editor.window.files().open(folder.write(
        "p.sandtable", projectText("<team name='Red'/><team name='Blue'/>" + content)));
    editor.picture();
    editor.press("topView");
    editor.picture();
    editor.key(Qt::Key_F);
}

TEST(Directing, TheRidgeIsStagedUndoneAndRedone) {
    Editor editor;
    editor.press("new");
    editor.press("topView");
    editor.press("snap");
    editor.zoomOutTo({0, 98});

    editor.press("raise");
    editor.dragOn({-90, 45}, {90, 45});
    editor.picture();
    ASSERT_TRUE(editor.bench.live.battle()->ground.heightAt({0, 45}) > 0.5);
    editor.press("rectRandom");
    editor.dragOn({-75, -95}, {75, -15});
    ASSERT_EQ(editor.bench.live.battle()->sides.size(), 1U);
    editor.key(Qt::Key_Escape);
    editor.press("circle");
    editor.dragOn({0, 50}, {12, 50});
    editor.press("paint");
    editor.dragOn({25, 40}, {85, 40});
    editor.press("lineStraight");
    editor.dragOn({-90, 30}, {-20, 30});
    editor.type("ranks", "4");
    editor.picture();
    const int others =
        editor.bench.live.history()[0].survivors[1] - *editor.bench.inFocus<Placement>()[0]->count;
    editor.type("count", QString::number(800 - others));
    editor.picture();
    ASSERT_EQ(editor.bench.live.history()[0].survivors, Survivors({3000, 800}));

    editor.choose("giveOrder", "hold");
    editor.scrub({300});
    editor.choose("giveOrder", "rout");
    const RecordId rout = lastOrder(editor).id;
    dragInTime(editor, rout, 750, [&] { editor.key(Qt::Key_Escape); });
    ASSERT_TRUE(*lastOrder(editor).time < 11);
    dragInTime(editor, rout, 600);
    ASSERT_EQ(*lastOrder(editor).time, 20);

    const auto hash = [&] {
        editor.bench.playhead.seek(700);
        editor.picture();
        return frameHash(*editor.bench.live.battle(), editor.frame());
    };
    const QString staged = hash();
    ASSERT_EQ(commandOf(*editor.bench.live.battle(), editor.frame().formations[3], 3)->order, rout);
    const int steps = editor.bench.document.history().count();
    for (int step = 0; step < steps; ++step) {
        editor.key(Qt::Key_Z, Qt::ControlModifier);
    }
    ASSERT_TRUE(sameContent(editor.bench.project(), Project::empty()));
    ASSERT_TRUE(hash() != staged);
    for (int step = 0; step < steps; ++step) {
        editor.key(Qt::Key_Y, Qt::ControlModifier);
    }
    ASSERT_EQ(hash(), staged);
    const BattlePtr afresh = battleOf(editor.bench.project());
    ASSERT_EQ(frameHash(*afresh, frameAt(afresh, 700)), staged);
}

TEST(Directing, WaypointsAreDrawnDraggedAndFlagged) {
    const Scratch folder;
    Editor editor;
    openFromAbove(editor, folder,
                  walledTerrain(200, {{-60, 0}, {-20, 0}}) +
                      "<placement name='Mob' team='Red' count='20' z='-40' width='9' depth='9' "
                      "heading='180' pursue='false'/>"
                      "<placement name='Post' team='Blue' count='1' z='40' width='1' depth='1' "
                      "static='true'/>");
    editor.waitUntil([&] { return editor.bench.problems().size() == 2; }); // They never meet.
    editor.press("snap");
    editor.clickRecord("Mob");
    editor.choose("giveOrder", "follow");
    editor.dragOn({30, -20}, {30, -20});
    editor.dragOn({20, 20}, {20, 20});
    editor.key(Qt::Key_Escape);
    const auto path = [&] {
        std::vector<glm::vec2> points;
        std::ranges::transform(lastOrder(editor).all<Waypoint>(), std::back_inserter(points),
                               &Waypoint::point);
        return points;
    };
    ASSERT_EQ(path(), std::vector<glm::vec2>({{30, -20}, {20, 20}}));
    editor.waitUntil([&] { return editor.bench.problems().empty(); });

    editor.dragOn({25, 0}, {-40, 0});
    ASSERT_EQ(path(), std::vector<glm::vec2>({{30, -20}, {-40, 0}, {20, 20}}));
    editor.waitUntil([&] { return editor.bench.problems().size() == 1; });
    editor.dragOn({-40, 0}, {-10, -10}, [&] { editor.key(Qt::Key_Escape); });
    ASSERT_EQ(path()[1], glm::vec2(-40, 0));
    editor.key(Qt::Key_Delete);
    editor.clickRecord("Mob");
    ASSERT_EQ(path().size(), 2U);

    editor.choose("giveOrder", "charge");
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf(20));
    ASSERT_EQ(lastOrder(editor).target->name, "Post");
    ASSERT_EQ(editor.bench.inFocus<Placement>()[0]->all<Order>().size(), 1U);
}

TEST(Directing, ASoldierIsExaminedAndDirected) {
    const Scratch folder;
    Editor editor;
    openFromAbove(editor, folder,
                  soldier("Red", 0, -12, "fireRate='0'") +
                      soldier("Blue", 0, 12, "static='true' heading='180'"));
    const auto facts = [&] {
        editor.picture();
        return editor.find<QLabel>("soldier")->text();
    };
    const QString blue = editor.bench.project().all<Placement>()[1]->name;
    editor.scrub({300});
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf(0));
    ASSERT_TRUE(facts().contains("Killed by") && facts().contains("No. 0 of " + blue));

    editor.scrub({30});
    ASSERT_TRUE(facts().contains("Run, 4.0 m/s") && facts().contains("No. 0 of " + blue));
    editor.press("protect");
    editor.scrub({300});
    ASSERT_TRUE(facts().contains("1 of 1"));
    editor.press("moveSoldier");
    editor.dragOn({5, 0}, {8, 3});
    editor.picture();
    ASSERT_TRUE(glm::distance(editor.frame().units.position[0], {8, 3}) < 0.2);

    editor.press("followSoldier");
    const QImage shown = editor.picture();
    ASSERT_TRUE(QLineF(editor.pixelOf(0), shown.rect().center()).length() < 5);
    editor.press("hide");
    ASSERT_FALSE(looksLike(editor.picture(), shown));
    editor.press("hide");
    ASSERT_TRUE(looksLike(editor.picture(), shown));

    editor.press("kill");
    ASSERT_TRUE(facts().contains("A key"));
    editor.press("keySoldier");
    editor.type("time", "0:15");
    ASSERT_FALSE(facts().contains("A key"));
    ASSERT_EQ(*editor.bench.selected<ArmyKey>().at(0)->time, 15);
}

TEST(Directing, ACameraIsKeyedAndLookedThrough) {
    Editor editor;
    const auto heading = [&] {
        editor.picture();
        return editor.viewport().camera().heading;
    };
    const float first = heading();
    editor.press("addCamera");
    editor.key(Qt::Key_End);
    drag(editor.viewport(), Qt::RightButton, {300, 200}, {100, 0});
    const float last = heading();
    editor.press("keyCamera");
    editor.press("lookThrough");
    editor.type("frame", QString::number(*editor.bench.project().frames / 2));
    ASSERT_TRUE(std::abs(heading() - (first + last) / 2) < 0.02 && std::abs(first - last) > 20);

    dragInTime(editor, editor.bench.inFocus<Camera>().at(0)->all<CameraKey>().at(1)->id, 300);
    ASSERT_TRUE(std::abs(heading() - last) < 0.02);
    editor.key(Qt::Key_Escape);
    editor.key(Qt::Key_Home);
    ASSERT_TRUE(std::abs(heading() - last) < 0.02);
}

} // namespace
} // namespace sandtable
