#include "editors/structures/support_graph.h"
#include "model/core/files.h"
#include "tests/gui/support/editor.h"
#include "tests/support/curves.h"
#include "tests/support/structures.h"
#include "viewport/viewport_window.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QTest>

// The Structure workspace, with the mouse.

namespace sandtable {
namespace {

/// Drives the Structure workspace as a user would.
struct StructureDriver {
    explicit StructureDriver(Editor& owner)
        : editor(owner), state(*owner.window.findChild<StructureEditorState*>()),
          graph(*owner.window.findChild<SupportGraph*>()) {}

    [[nodiscard]] int member(const QString& name) const {
        return state.supports()->flat.find(name).value();
    }
    [[nodiscard]] QPoint box(const QString& name) const {
        return graph.mapTo(&editor.window,
                           graph.mapFromScene(graph.shapes().boxOf(member(name))->rect.center()));
    }
    [[nodiscard]] QPoint chip(const QString& name, int hold) const {
        const auto first = std::ranges::find(graph.shapes().capsules, member(name),
                                             &SupportLayout::Capsule::member);
        return graph.mapTo(&editor.window,
                           graph.mapFromScene(first[hold].chips.front().rect.center()));
    }
    void dragTo(QPoint from, QPoint to) const {
        drag(*editor.window.windowHandle(), Qt::LeftButton, from, to - from);
    }
    [[nodiscard]] QPoint pixelOf(glm::vec3 point) const {
        editor.picture();
        return editor.viewport().camera().pixelOf(point).toPoint();
    }
    void click(glm::vec3 point) const {
        QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, pixelOf(point));
    }
    [[nodiscard]] QString rule(const QString& name) const {
        return ruleText(*state.supports(), member(name));
    }

    Editor& editor;
    StructureEditorState& state;
    SupportGraph& graph;
};

/// On the front wall of the part f1c3, which the camera sees.
constexpr glm::vec3 frontWall(1.5, 1.5, 3.5);

TEST(Structures, APlainHouseIsCutHeldCollapsedAndExported) {
    const Scratch folder;
    Editor editor;
    const StructureDriver driver(editor);
    editor.press("new");
    editor.window.files().open(folder.write("villa.glb", readFile(ownHouse).value()));
    editor.waitUntil([&] { return !editor.bench.project().all<ModelRecord>().empty(); });
    editor.press("addStructure");
    editor.whenDialogOpens([](QWidget* dialog) {
        if (dialog) {
            QTest::keyClick(dialog, Qt::Key_Return);
        }
        return dialog != nullptr;
    });
    editor.press("cutIntoParts");
    editor.press("proposeHolds");
    editor.picture();
    ASSERT_EQ(driver.rule("f2c3"), "falls if f1c3 goes");

    driver.dragTo(driver.box("f3c4"), driver.box("f2c3"));
    ASSERT_EQ(driver.rule("f3c4"), "falls if f2c4 goes, or f2c3");
    driver.dragTo(driver.chip("f3c4", 1), driver.chip("f3c4", 0));
    ASSERT_EQ(driver.rule("f3c4"), "falls if both f2c3 and f2c4 go");

    editor.press("knockOut");
    QTest::mouseMove(&editor.viewport(), driver.pixelOf(frontWall));
    ASSERT_EQ(editor.find<QLabel>("caption")->text(), "f1c3 brings down f2c3, f3c3");
    const QImage standing = editor.picture();
    driver.click(frontWall);
    editor.waitUntil([&] { return !driver.state.playhead.isPlaying(); });
    ASSERT_EQ(editor.find<QLabel>("caption")->text(), "Parts down: 3 of 12");
    ASSERT_FALSE(looksLike(editor.picture(), standing));
    editor.press("repair");
    ASSERT_FALSE(driver.state.isDown(driver.member("f1c3")));

    QDir().mkpath(folder.path("out"));
    editor.willChooseFile(folder.path("out"));
    editor.choose("export", "export-gem");
    editor.waitUntil([&] {
        return editor.bench.jobs.activeThreadCount() == 0 &&
               !folder.read("out/villa/villa.def").isEmpty();
    });
    ASSERT_EQ(rulesOf(supportsOf(imported(folder.path("out/villa/villa.def")))),
              rulesOf(*driver.state.supports()));
}

TEST(Structures, APlaceIsAddedAndAModelLinked) {
    Editor editor;
    const StructureDriver driver(editor);
    editor.window.files().showExample("house");
    editor.press("addPlace");
    driver.click({3, 1.7, 3.5});
    ASSERT_EQ(editor.bench.selected<Attach>().size(), 1U);
    ASSERT_EQ(driver.state.selectedMembers(), std::vector{driver.member("f1c3")});

    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(menu->actions().front()).center());
        }
    });
    poll.start(30);
    editor.press("linkModel");
    editor.waitUntil([] { return !QApplication::activePopupWidget(); });
    driver.click(frontWall);
    ASSERT_EQ(driver.rule("link1"), "falls if f1c3 goes");
    editor.press("unlink");
    ASSERT_EQ(editor.bench.project().all<Part>().size(), 12U);
}

TEST(Structures, ACopyOfAPartSaysThatItIsInNoStructure) {
    Editor editor;
    editor.window.files().showExample("house");
    const auto isSaidToBeLoose = [&editor] {
        return editor.find<QLabel>("summary")->text().contains("in no structure");
    };
    editor.bench.selection.select({editor.bench.project().all<Part>().at(0)->id});
    EXPECT_FALSE(isSaidToBeLoose());
    editor.press("duplicate");
    EXPECT_TRUE(isSaidToBeLoose());
}

TEST(Structures, APartIsShownAlone) {
    Editor editor;
    const StructureDriver driver(editor);
    editor.window.files().showExample("turret");
    editor.key(Qt::Key_2, Qt::ControlModifier);
    editor.picture();
    editor.clickRecord("tank");
    editor.press("makePart");
    editor.picture();
    ASSERT_EQ(driver.state.selectedMembers(), std::vector{1});
}

TEST(Structures, ABoneIsDraggedOutOfItsSupport) {
    Editor editor;
    const StructureDriver driver(editor);
    editor.window.files().showExample("house");
    editor.picture();
    driver.dragTo(driver.chip("f2c3", 0), driver.chip("f2c3", 0));
    const glm::vec3 bone = driver.state.supports()->linksOf(driver.member("f2c3")).at(0).point;
    const QPoint grip = driver.pixelOf(bone + glm::vec3(0, 1.8, 0));
    drag(editor.viewport(), Qt::LeftButton, grip,
         driver.pixelOf(bone + glm::vec3(0, 2.8, 0)) - grip);
    ASSERT_EQ(driver.rule("f2c3"), "never falls for lack of support");
    editor.waitUntil([&] { return editor.bench.problems().size() == 1; });
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_EQ(driver.rule("f2c3"), "falls if f1c3 goes");
}

} // namespace
} // namespace sandtable
