#include "editors/chains/chain_timeline.h"
#include "editors/chains/graph_editor.h"
#include "tests/gui/support/editor.h"
#include "tests/support/perimeter.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>

// The Chains workspace, with the mouse.

namespace sandtable {
namespace {

/// Drives the chain graph as a user would.
struct Graph {
    explicit Graph(Editor& owner)
        : editor(owner), state(*owner.window.findChild<ChainEditorState*>()),
          view(*owner.find<GraphEditor>("graph")), window(*owner.window.windowHandle()) {}

    [[nodiscard]] QPoint pixelOf(QPointF point) const {
        return view.mapTo(&editor.window, view.mapFromScene(point));
    }
    [[nodiscard]] const ArrowShape& arrow(const QString& name) const {
        return *std::ranges::find(view.shapes().arrows, name, &ArrowShape::name);
    }
    [[nodiscard]] QPoint chain(const QString& name) const {
        return pixelOf(arrow(name).label.center());
    }
    [[nodiscard]] QPoint node(const QString& name) const {
        return pixelOf(view.shapes().node(name)->box.center());
    }
    [[nodiscard]] QPoint port(const QString& name) const {
        return pixelOf(view.shapes().node(name)->port());
    }

    void click(QPoint pixel) const { QTest::mouseClick(&window, Qt::LeftButton, {}, pixel); }
    void dragTo(QPoint from, QPoint to, const std::function<void()>& midway = {}) const {
        drag(window, Qt::LeftButton, from, to - from, midway);
    }

    void name(const QString& text) const {
        QTest::keyClicks(editor.find<QLineEdit>("newName"), text);
        QTest::keyClick(QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                          : QApplication::focusWidget(),
                        Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    [[nodiscard]] QByteArray text() const {
        QStringList rows;
        for (const Chain* each : state.group()->all<Chain>()) {
            rows << QString("%1 %2 %3 %4 %5 %6")
                        .arg(each->name, *each->clip)
                        .arg(*each->phase)
                        .arg(*each->period)
                        .arg(*each->begin, *each->end);
        }
        return rows.join("; ").toLatin1();
    }

    Editor& editor;
    ChainEditorState& state;
    GraphEditor& view;
    QWindow& window;
};

bool accept(QWidget* dialog) {
    if (dialog) {
        QTest::keyClick(dialog, Qt::Key_Return);
    }
    return dialog != nullptr;
}

TEST(Chains, TheSoldiersGraphIsDrawnFromNothingAndPlayed) {
    Editor editor;
    editor.press("new");
    editor.press("addChainSet");
    editor.picture();
    const Graph graph(editor);
    const auto describe = [&](const QString& clip) {
        editor.type("clip", clip);
        editor.type("period", "500");
    };
    QTest::mouseDClick(&graph.window, Qt::LeftButton, {},
                       graph.view.mapTo(&editor.window, QPoint(200, 200)));
    graph.name("ground");
    graph.click(graph.port("GROUND"));
    graph.name("STOP");
    describe("main");
    graph.dragTo(graph.port("GROUND"), graph.port("GROUND") + QPoint(300, 0));
    graph.name("FLIGHT");
    graph.name("TAKEOFF");
    describe("on");
    editor.press("reverse");
    graph.click(graph.port("FLIGHT"));
    graph.name("MOVE");
    describe("fly");
    ASSERT_EQ(graph.text(), soldierChains);

    QTest::mouseMove(&graph.window, graph.chain("MOVE"));
    ASSERT_EQ(graph.view.caption(), "STOP › TAKEOFF › MOVE: starts in 1.2 s, done in 1.8 s");
    editor.press("request");
    editor.press("play");
    editor.press("toStart");
    QStringList seen;
    while (graph.state.tick() < 20) {
        seen << graph.state.player()->chain().name;
        editor.key(Qt::Key_Right);
    }
    seen.removeDuplicates();
    ASSERT_EQ(seen.join(' '), "STOP TAKEOFF MOVE");
}

TEST(Chains, ChainsAreReconnectedMovedCopiedAndDeleted) {
    Editor editor;
    editor.window.files().showExample("turret");
    editor.picture();
    const Graph graph(editor);
    const QPoint ground = graph.node("GROUND");
    graph.dragTo(ground, ground + QPoint(-40, 60), [&] { editor.key(Qt::Key_Escape); });
    ASSERT_EQ(graph.node("GROUND"), ground);
    graph.dragTo(ground, ground + QPoint(-40, 60));
    ASSERT_EQ(graph.node("GROUND"), ground + QPoint(-40, 60));
    ASSERT_EQ(graph.state.group()->all<NodePlace>().size(), 2U);

    graph.dragTo(graph.node("FLIGHT"), graph.node("GROUND"));
    graph.name("DIE");
    ASSERT_TRUE(graph.text().endsWith("DIE die 0 1000 FLIGHT GROUND"));
    graph.dragTo(graph.pixelOf(graph.arrow("DIE").line.back()), graph.node("FLIGHT"));
    editor.press("earlier");
    ASSERT_TRUE(graph.text().contains("1000 FLIGHT FLIGHT; MOVE"));

    editor.key(Qt::Key_C, Qt::ControlModifier);
    editor.key(Qt::Key_Delete);
    ASSERT_FALSE(graph.text().contains("DIE"));
    editor.key(Qt::Key_Delete); // The group is selected now, and stays.
    editor.key(Qt::Key_V, Qt::ControlModifier);
    ASSERT_TRUE(graph.text().endsWith("DIE die 0 1000 FLIGHT FLIGHT"));

    editor.choose("chainPresets", "factoryPreset");
    ASSERT_EQ(graph.view.shapes().arrows.size(), 12U);
}

TEST(Chains, AScenarioMovesTheModel) {
    Editor editor;
    editor.window.files().showExample("turret");
    editor.picture();
    const Graph graph(editor);
    editor.press("clearScript");
    const QImage parked = editor.picture();
    auto* moving = editor.find<QCheckBox>("scenario-moving");
    graph.click(moving->mapTo(&editor.window, QPoint(8, moving->height() / 2)));
    auto* lanes = editor.find<ChainLanes>("chainLanes");
    const int x = lanes->axis().xOf(50 * ChainEditorState::framesPerTick);
    graph.click(lanes->mapTo(&editor.window, QPoint(x, 8)));
    ASSERT_EQ(graph.state.player()->chain().name, "MOVE");
    ASSERT_FALSE(looksLike(editor.picture(), parked));
}

TEST(Chains, ALibraryIsSearchedSharedAndWrittenBack) {
    const Scratch folder;
    const auto libraryWith = [](const QByteArray& chains) {
        return libraryOf({entryOf("SOLDIER", "NONE", soldierChains),
                          entryOf("FRAME", "EXODUS0", chains),
                          entryOf("FRAME", "EMPIRE0", chains)});
    };
    Editor editor;
    editor.window.files().open(folder.write("AttributeLibrary", libraryWith(soldierChains)));
    editor.waitUntil([&] { return editor.bench.project().all<ChainSet>().size() == 3; });
    editor.picture();
    const Graph graph(editor);
    editor.type("setFilter", "empire");
    ASSERT_EQ(graph.state.set()->name, "FRAME@EMPIRE0");
    graph.click(graph.chain("LANDING"));
    editor.type("period", "-900");
    graph.click(graph.view.mapTo(&editor.window, QPoint(5, 5)));
    editor.press("toBelligerents");

    QString shown;
    editor.whenDialogOpens([&](QWidget* dialog) {
        shown = dialog ? dialog->findChild<QPlainTextEdit*>()->toPlainText() : QString();
        return accept(dialog);
    });
    editor.key(Qt::Key_B, Qt::ControlModifier);
    ASSERT_EQ(shown.count("period = -900"), 2);
    ASSERT_EQ(folder.read("AttributeLibrary"),
              libraryWith(QByteArray(soldierChains).replace("-500", "-900")));
}

TEST(Chains, AModelIsRiggedAndExported) {
    const Scratch folder;
    Editor editor;
    editor.window.files().showExample("turret");
    editor.key(Qt::Key_2, Qt::ControlModifier);
    editor.picture();
    editor.clickRecord("tank");
    editor.press("addRig");
    editor.picture();
    const auto pixelAt = [&](glm::vec3 point) {
        return editor.viewport().camera().pixelOf(point).toPoint();
    };
    constexpr glm::vec3 pivot(0, 1.32, 0.1);
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, pixelAt(pivot));
    ASSERT_EQ(editor.bench.selected().at(0)->name, "group bashnia");
    editor.picture();
    drag(editor.viewport(), Qt::LeftButton, pixelAt(pivot + glm::vec3(0, 0.6, 0)),
         pixelAt(pivot + glm::vec3(0, 1.1, 0)) - pixelAt(pivot + glm::vec3(0, 0.6, 0)));

    editor.willChooseFile(folder.path("tank.m3d"));
    editor.whenDialogOpens([](QWidget* dialog) {
        return dialog && dialog->findChild<QTableView*>("rows") && accept(dialog);
    });
    editor.choose("export", "export-m3d");
    editor.waitUntil([&] { return !folder.read("tank.l3d").isEmpty(); });
    const ModelPtr model = formats().loadModel(folder.path("tank.m3d"))->model;
    ASSERT_EQ(model->clips.size(), 6U);
    ASSERT_TRUE(std::abs(atRest(model).nodes[*model->findNode("logic bashnia")][3].y - 1.82) <
                0.05);
}

} // namespace
} // namespace sandtable
