#include "editors/timeline/lanes.h"
#include "model/placement/order.h"
#include "model/placement/placement.h"
#include "tests/gui/support/editor.h"
#include "tests/support/tactics.h"

#include <QDockWidget>
#include <QLabel>
#include <QTreeWidget>

// A battle in ranks, staged with the mouse.

namespace sandtable {
namespace {

void makeUnitOf(Editor& editor, const QString& model, const QString& expectedPreset) {
    editor.clickRecord(model);
    editor.picture();
    EXPECT_EQ(editor.pressAndPickPreset("makeUnit"), expectedPreset);
}

void drawArmy(Editor& editor, const QStringList& teamUnitAndName, int count, glm::vec2 from,
              glm::vec2 to) {
    editor.clickRecord(teamUnitAndName[0]);
    editor.clickRecord(teamUnitAndName[1], Qt::ControlModifier);
    editor.press("rectRandom");
    editor.dragOn(from, to);
    editor.type("count", QString::number(count));
    editor.type("name", teamUnitAndName[2]);
}

void selectArmies(Editor& editor, const QStringList& names) {
    for (const QString& name : names) {
        editor.clickRecord(name, name == names.front() ? Qt::NoModifier : Qt::ControlModifier);
    }
}

bool hasLaneItem(const Editor& editor, const std::function<bool(const LaneItem&)>& isWanted) {
    return std::ranges::any_of(BattleLanes().update(editor.bench), [&](const Lane& lane) {
        return std::ranges::any_of(lane.items, isWanted);
    });
}

/// Opens the river of the example `ford`, with its teams and models but no units and armies.
void openEmptyFord(Editor& editor) {
    editor.window.files().showExample("ford");
    editor.bench.document.transact("Clear", [](Project& project) {
        std::erase_if(project.children, [](const RecordPtr& record) {
            return QStringList{"unit", "placement", "area", "camera"}.contains(
                record->type().element);
        });
    });
    editor.picture();
}

void drawArmies(Editor& editor) {
    drawArmy(editor, {"Blue", "spearman", "West"}, 500, {-97, 96}, {-35, 114});
    editor.type("heading", "180");
    drawArmy(editor, {"Red", "swordsman", "Centre"}, 500, {-18, -50}, {18, -24});
    drawArmy(editor, {"Blue", "spearman", "Middle"}, 500, {-31, 96}, {31, 114});
    drawArmy(editor, {"Blue", "spearman", "East"}, 500, {35, 96}, {97, 114});
    drawArmy(editor, {"Red", "swordsman", "Left"}, 500, {26, -54}, {62, -28});
    drawArmy(editor, {"Red", "swordsman", "Right"}, 500, {-62, -54}, {-26, -28});
    drawArmy(editor, {"Red", "archer", "Bows"}, 200, {-25, -85}, {25, -70});
    drawArmy(editor, {"Red", "horse", "Horse"}, 120, {145, 90}, {172, 122});
}

void giveOrders(Editor& editor) {
    editor.press("drawArea");
    editor.dragOn({0, 0}, {10, 0});
    selectArmies(editor, {"West", "Middle", "East", "Horse", "Bows"});
    editor.choose("giveOrder", "hold");

    selectArmies(editor, {"Centre", "Left", "Right"});
    editor.choose("giveOrder", "formLine");
    editor.dragOn({-97, 52}, {97, 52});
    editor.type("frame", "30");
    editor.choose("giveOrder", "advanceOnceFormed");

    editor.clickRecord("Bows");
    editor.choose("giveOrder", "formLine");
    editor.dragOn({-40, 26}, {40, 26});
    editor.pick("when", "An army enters an area");
    editor.pick("whenArmy", "Right");
    editor.pick("whenArea", "Area");

    editor.clickRecord("Horse");
    editor.choose("giveOrder", "charge");
    editor.picture();
    const Battle& battle = *editor.bench.live.battle();
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {},
                      editor.pixelOf(battle.armies[3].firstUnit + 5));
    editor.pick("when", "An army makes contact");
    editor.pick("whenArmy", "Left");
    editor.type("delay", "4");
}

TEST(Tactics, FootCrossAFordAndHorseBreakTheLine) {
    Editor editor;
    openEmptyFord(editor);
    makeUnitOf(editor, "swordsman", "infantry");
    makeUnitOf(editor, "spearman", "spearmen");
    makeUnitOf(editor, "archer", "archers");
    makeUnitOf(editor, "horse", "cavalry");
    emit editor.bench.workspaceWanted("battle");
    editor.press("topView");
    editor.press("snap");
    editor.zoomOutTo({0, 150});
    editor.zoomOutTo({0, -120});
    editor.zoomOutTo({179, 125});
    drawArmies(editor);
    giveOrders(editor);
    editor.waitUntil(
        [&] { return editor.bench.live.history().size() > 5400 && editor.bench.live.isCurrent(); });
    EXPECT_EQ(editor.bench.live.history().back().winner, 0);

    QStringList broken;
    int charged = 0;
    for (const Event& event : editor.bench.live.events()) {
        const Record& record = *findRecord(editor.bench.project(), event.record);
        if (event.kind == EventKind::Morale && event.morale.status == MoraleStatus::Broken) {
            broken << record.name;
        } else if (event.kind == EventKind::Order &&
                   *static_cast<const Order&>(record).kind == OrderKind::Charge) {
            charged = event.frame;
        }
    }
    EXPECT_EQ(broken.join(' '), "East Middle West");
    const RecordId left = at(editor.bench.project(), "placement/Left").id;
    EXPECT_TRUE(hasLaneItem(editor, [&](const LaneItem& item) {
        return item.cause == left && item.endFrame == charged - 120;
    }));
    EXPECT_TRUE(hasLaneItem(editor, [](const LaneItem& item) {
        return item.label.contains(QRegularExpression("^Broken.*a charge"));
    }));
    EXPECT_TRUE(hasLaneItem(editor, [](const LaneItem& item) {
        return item.label.contains(QRegularExpression("^Broken.*fleeing friends"));
    }));

    editor.type("frame", QString::number(charged + 240));
    editor.picture();
    const Battle& battle = *editor.bench.live.battle();
    EXPECT_TRUE(editor.frame().armies[6].volleyOn);
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {},
                      editor.pixelOf(battle.armies[7].firstUnit + 5));
    editor.picture();
    EXPECT_TRUE(editor.find<QLabel>("soldier")->text().contains("Doing"));
    editor.press("topView");
    emit editor.bench.placeWanted(editor.frame().units.feet(battle.armies[7].firstUnit + 5));
    editor.saveScreenshot("tactics");
}

TEST(Tactics, BalanceSaysHowOftenEachTriggerFires) {
    const Scratch folder;
    Editor editor;
    editor.window.files().open(folder.write(
        "p.sandtable",
        projectText("<team name='Red'/><team name='Blue'/>" +
                        block("A", "", 5, 5, {0, -8}, 0, {},
                              "<order when='contact'/><order when='losses' losses='1'/>") +
                        block("B", "", 5, 5, {0, 8}, 180, "fireRate='0'"),
                    "frames='60'")));
    editor.picture();
    editor.window.findChild<QDockWidget*>("balanceDock")->raise();
    editor.press("runSeeds");
    editor.waitUntil([&] { return editor.find<QLabel>("winRates")->text().contains("in 20:"); });
    const auto* rates = editor.find<QTreeWidget>("triggerRates");
    ASSERT_EQ(rates->topLevelItemCount(), 2);
    EXPECT_TRUE(rates->topLevelItem(0)->text(1).startsWith("fires in 100%"));
    EXPECT_EQ(rates->topLevelItem(1)->text(1), "never fires");
}

} // namespace
} // namespace sandtable
