#include "app/window/workspaces.h"
#include "editors/chains/chain_editor_state.h"
#include "editors/curves/curve_editor_state.h"
#include "editors/structures/support_graph.h"
#include "editors/timeline/survivors_plot.h"
#include "model/placement/order.h"
#include "model/simulation/animation/chain_playback.h"
#include "model/simulation/animation/unit_signals.h"
#include "model/units/state_chain.h"
#include "tests/gui/support/editor.h"
#include "tests/support/machines.h"
#include "tests/support/structures.h"
#include "viewport/viewport_window.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QListView>
#include <QTableView>
#include <QTest>

// Chains, curves and buildings in the running battle, driven through the real window.

namespace sandtable {
namespace {

void raise(Editor& editor, const char* dock) {
    editor.window.findChild<QDockWidget*>(dock)->raise();
    editor.picture();
}

void clickAt(Editor& editor, glm::vec3 point, Qt::KeyboardModifiers modifiers = {}) {
    editor.picture();
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, modifiers,
                      editor.viewport().camera().pixelOf(point).toPoint());
}

void activateChoice(QComboBox* box, const QString& item) {
    box->setCurrentText(item);
    emit box->activated(box->currentIndex());
}

void typeInto(QTableView* table, int row, int column, const QString& text) {
    const QPoint cell = table->visualRect(table->model()->index(row, column)).center();
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, cell);
    QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, cell);
    QWidget* input = table->viewport()->focusWidget();
    QTest::keyClick(input, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(input, text);
    QWidget* suggestions = QApplication::activePopupWidget();
    QTest::keyClick(suggestions ? suggestions : input, Qt::Key_Return);
    // The edit passes through several queued calls, and a slow picture can outlast one wait.
    for (int pass = 0; pass < 4; ++pass) {
        QTest::qWait(5);
    }
}

bool hasFallen(Editor& editor, const QString& part) {
    const BuildingInstance& instance =
        editor.bench.live.battleFrame().battle->buildings.all().at(0);
    return !editor.frame().intactParts().has(instance.structure->supports.flat.find(part).value());
}

TEST(Village, AKeyPointAndAPeriodAreEditedInMidBattle) {
    Editor editor;
    editor.window.files().showExample("village");
    editor.picture();
    editor.scrub({200});
    editor.picture();
    const int frame = editor.frame().number; // A pixel is more than a frame.
    editor.clickRecord("Armour");
    editor.key(Qt::Key_F);
    editor.picture();
    const BattlePtr battle = editor.bench.live.battle();
    const UnitNumber tank = battle->armies[3].firstUnit + 2;
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf(tank));
    ASSERT_EQ(editor.bench.soldier(), tank);

    raise(editor, "curveDock");
    activateChoice(editor.find<QComboBox>("curves"), "Turret");
    const QImage before = editor.picture();
    const CurveEditorState& curves = *editor.window.findChild<CurveEditorState*>();
    const float yaw = signalsOf(*battle, editor.frame(), tank).aimYaw;
    ASSERT_TRUE(std::abs(curves.amount() - yaw) < 0.01);
    typeInto(editor.find<QTableView>("points"), 1, 1, "360");
    ASSERT_FALSE(looksLike(editor.picture(), before));
    ASSERT_EQ(editor.frame().number, frame);
    const float now = signalsOf(*editor.bench.live.battle(), editor.frame(), tank).aimYaw;
    ASSERT_TRUE(std::abs(curves.amount() - (90 + 1.5 * now)) < 0.01);
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_TRUE(looksLike(editor.picture(), before));

    raise(editor, "chainGraphDock");
    const ChainEditorState& chains = *editor.window.findChild<ChainEditorState*>();
    ASSERT_EQ(chains.player()->chain().name, "MOVE");
    const float phase = chains.shownPhase().phase;
    ASSERT_EQ(phase,
              chainsOf(*editor.bench.live.battle(), editor.frame(), tank)[0].player.now().phase);
    editor.bench.selection.select({chains.player()->chain().id});
    editor.type("period", "700");
    editor.picture();
    ASSERT_EQ(*chains.player()->chain().period, 700);
    ASSERT_TRUE(std::abs(chains.shownPhase().phase - phase) > 0.01);
}

TEST(Village, AHoldIsEditedInMidBattle) {
    const Scratch folder;
    Editor editor;
    editor.window.files().open(folder.write(
        "p.sandtable",
        projectText(
            cubesOf({"a 0 0 0", "b 0 1 0 <fix name='1' position='0 -0.1 0'/><hold bones='1'/>"}) +
            "<team name='Red'/><building name='B' structure='S'/>"
            "<placement name='Gun' team='Red' count='1' style='lineStraight' x='-6' spread='0' "
            "structureDamage='10'><order kind='bombard' building='B' part='a'/></placement>")));
    editor.picture();
    editor.scrub({300});
    editor.clickRecord("B");
    raise(editor, "supportsDock");
    const StructureEditorState& state = *editor.window.findChild<StructureEditorState*>();
    ASSERT_TRUE(state.isDown(1) && state.isDown(2));

    const auto& graph = *editor.window.findChild<SupportGraph*>();
    QTest::mouseClick(
        editor.window.windowHandle(), Qt::LeftButton, {},
        graph.mapTo(&editor.window,
                    graph.mapFromScene(graph.shapes().capsules.at(0).chips.at(0).rect.center())));
    const QImage fallen = editor.picture();

    editor.bench.selection.select({state.members()[2].record->all<Hold>().at(0)->id});
    editor.key(Qt::Key_Delete);
    ASSERT_FALSE(looksLike(editor.picture(), fallen));
    ASSERT_EQ(editor.frame().number, 300);
    ASSERT_TRUE(hasFallen(editor, "a") && !hasFallen(editor, "b"));
    ASSERT_TRUE(state.isDown(1) && !state.isDown(2));
}

TEST(Village, ABuildingIsPlacedMannedAndBombarded) {
    Editor editor;
    editor.picture();
    editor.press("addBuilding");
    editor.dragOn({0, 0}, {30, 0});
    editor.key(Qt::Key_Escape);
    const auto building = [&] { return editor.bench.project().all<Building>().at(0); };
    ASSERT_TRUE(glm::length(building()->point()) < 0.5);

    ASSERT_TRUE(std::abs(*building()->heading - 90) < 3);

    editor.key(Qt::Key_Escape);
    const auto roof = [&] {
        editor.picture();
        return editor.bench.live.battle()->buildings.all().at(0).toWorld({2, 7, 1});
    };
    const glm::vec3 grip = roof();
    const QPoint from = editor.viewport().camera().pixelOf(grip).toPoint();
    drag(editor.viewport(), Qt::LeftButton, from,
         editor.viewport().camera().pixelOf(grip + glm::vec3(10, 0, 0)).toPoint() - from);
    ASSERT_TRUE(glm::distance(building()->point(), {10, 0}) < 1);

    const int units = editor.bench.live.battle()->unitCount();
    editor.press("addGarrison");
    editor.picture();
    ASSERT_EQ(editor.bench.live.battle()->unitCount(), units + 6);

    editor.clickRecord("Blue knoll");
    editor.choose("giveOrder", "bombard");
    clickAt(editor, roof(), Qt::ControlModifier);
    const Order& order = *editor.bench.selected<Order>().at(0);
    ASSERT_EQ(order.building->name, building()->name);
    ASSERT_TRUE(order.part->startsWith("f3"));
    editor.waitUntil([&] {
        return std::ranges::count(editor.bench.problems(), order.id, &Diagnostic::record) == 1;
    }); // Rifles break nothing.
}

TEST(Village, ANewArmyIsOfTheNewestUnitThatMoves) {
    Editor editor;
    editor.window.files().showExample("village");
    editor.picture();
    editor.press("addArmy");
    // The howitzer and the depot come after it.
    ASSERT_EQ(editor.bench.selected<Placement>().at(0)->unit->name, "Tank");
}

TEST(Village, AnEventLeadsToItsFrameAndItsPlace) {
    Editor editor;
    editor.window.files().showExample("village");
    editor.picture();
    editor.waitUntil([&] { return editor.bench.live.history().size() > 2100; });
    const Events& events = editor.bench.live.events();
    const Event collapse = *std::ranges::find(events, EventKind::Collapse, &Event::kind);
    const Event death = *std::ranges::find(events, EventKind::Death, &Event::kind);

    QWidget* strip = editor.find("eventStrip");
    QTest::mouseClick(strip, Qt::LeftButton, {},
                      {editor.find<SurvivorsPlot>("survivors")->xOfFrame(collapse.frame), 6});
    editor.picture();
    ASSERT_EQ(editor.frame().number, collapse.frame);
    ASSERT_EQ(editor.viewport().camera().focus, collapse.place);
    ASSERT_EQ(editor.bench.selected<Building>().size(), 1U);

    raise(editor, "eventsDock");
    for (const char* kind : {"show1", "show2"}) {
        QTest::mouseClick(editor.find(kind), Qt::LeftButton, {}, {6, 8});
    }
    auto* list = editor.find<QListView>("events");
    ASSERT_TRUE(list->currentIndex().isValid() == (death.frame <= collapse.frame));
    list->scrollToTop();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {40, 6});
    editor.picture();
    ASSERT_EQ(editor.frame().number, death.frame);
    ASSERT_EQ(editor.bench.soldier(), death.unit);
    ASSERT_EQ(editor.frame().units.diedOn[death.unit], death.frame);
}

TEST(Village, AUnitIsGivenChainsAndFeeds) {
    const Scratch folder;
    Editor editor;
    editor.window.files().open(folder.write("p.sandtable", projectText(tankOf(""))));
    editor.picture();
    editor.clickRecord("T");
    editor.key(Qt::Key_2, Qt::ControlModifier);
    raise(editor, "rigsDock");
    activateChoice(editor.find<QComboBox>("chainSetBox"), "C");
    activateChoice(editor.find<QComboBox>("curveSetBox"), "V");
    editor.picture();
    const auto unit = [&] { return editor.bench.project().all<UnitTemplate>().at(0); };
    ASSERT_TRUE(unit()->children.empty());

    typeInto(editor.find<QTableView>("chainSetRows"), 0, 0, "MOVE");
    ASSERT_EQ(unit()->all<StateChain>().size(), 7U);
    ASSERT_EQ(unit()->all<StateChain>().at(0)->name, "MOVE");
    typeInto(editor.find<QTableView>("curveSetRows"), 0, 3, "0.3");
    ASSERT_EQ(unit()->all<Feed>().size(), 4U);
    ASSERT_EQ(*unit()->all<Feed>().at(0)->scale, 0.3);
}

TEST(Village, EveryWorkspaceOpensOnWhatIsWatchedInTheBattle) {
    Editor editor;
    editor.window.files().showExample("village");
    editor.picture();
    for (const auto& [key, workspace] : {std::pair(Qt::Key_3, "curves"),
                                         {Qt::Key_4, "chains"},
                                         {Qt::Key_5, "structure"},
                                         {Qt::Key_2, "unit"}}) {
        editor.key(Qt::Key_1, Qt::ControlModifier);
        editor.clickRecord("Armour");
        editor.key(Qt::Key_F);
        editor.picture();
        const UnitNumber tank = editor.bench.live.battle()->armies[3].firstUnit + 2;
        QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf(tank));
        ASSERT_EQ(editor.bench.soldier(), tank);
        raise(editor, "curveDock");
        activateChoice(editor.find<QComboBox>("curves"), "Turret");
        editor.key(key, Qt::ControlModifier);
        ASSERT_EQ(editor.window.findChild<Workspaces*>()->current().id, workspace);
    }
}

} // namespace
} // namespace sandtable
