#include "tests/gui/structures_test.h"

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

namespace sandtable {
namespace {

/// The workspace, and a hand that works in it.
struct Site {
    explicit Site(Editor& owner)
        : editor(owner), desk(*owner.window.findChild<StructureDesk*>()),
          graph(*owner.window.findChild<SupportGraph*>()) {}

    [[nodiscard]] int member(const QString& name) const {
        return desk.supports()->framework.find(name).value();
    }
    [[nodiscard]] QPoint box(const QString& name) const {
        return graph.mapTo(&editor.window,
                           graph.shapes().boxOf(member(name))->rect.center().toPoint());
    }
    [[nodiscard]] QPoint chip(const QString& name, int hold) const {
        const auto first = std::ranges::find(graph.shapes().capsules, member(name),
                                             &SupportLayout::Capsule::member);
        return graph.mapTo(&editor.window, first[hold].chips.front().rect.center().toPoint());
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
        return ruleText(*desk.supports(), member(name));
    }

    Editor& editor;
    StructureDesk& desk;
    SupportGraph& graph;
};

/// On the front wall of the part f1c3, which the camera sees.
constexpr glm::vec3 frontWall(1.5, 1.5, 3.5);

} // namespace

void StructuresTest::aPlainHouseIsCutHeldCollapsedAndExported() {
    const Scratch folder;
    Editor editor;
    const Site site(editor);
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
    QCOMPARE(site.rule("f2c3"), "falls if f1c3 goes");

    site.dragTo(site.box("f3c4"), site.box("f2c3"));
    QCOMPARE(site.rule("f3c4"), "falls if f2c4 goes, or f2c3");
    site.dragTo(site.chip("f3c4", 1), site.chip("f3c4", 0));
    QCOMPARE(site.rule("f3c4"), "falls if both f2c3 and f2c4 go");

    editor.press("knockOut");
    QTest::mouseMove(&editor.viewport(), site.pixelOf(frontWall));
    QCOMPARE(editor.find<QLabel>("caption")->text(), "f1c3 brings down f2c3, f3c3");
    const QImage standing = editor.picture();
    site.click(frontWall);
    editor.waitUntil([&] { return !site.desk.playhead.isPlaying(); });
    QCOMPARE(editor.find<QLabel>("caption")->text().section(' ', 0, 2), "3 of 12");
    QVERIFY(editor.picture() != standing);
    editor.press("repair");
    QVERIFY(!site.desk.isDown(site.member("f1c3")));

    QDir().mkpath(folder.path("out"));
    editor.willChooseFile(folder.path("out"));
    editor.choose("export", "export-gem");
    editor.waitUntil([&] {
        return editor.bench.jobs.activeThreadCount() == 0 &&
               !folder.read("out/villa/villa.def").isEmpty();
    });
    QCOMPARE(rulesOf(supportsOf(imported(folder.path("out/villa/villa.def")))),
             rulesOf(*site.desk.supports()));
}

void StructuresTest::aPlaceIsAddedAndAModelLinked() {
    Editor editor;
    const Site site(editor);
    editor.window.files().showExample("house");
    editor.press("addPlace");
    site.click({3, 1.7, 3.5});
    QCOMPARE(editor.bench.selected<Attach>().size(), 1U);
    QCOMPARE(site.desk.selectedMembers(), std::vector{site.member("f1c3")});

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
    site.click(frontWall);
    QCOMPARE(site.rule("link1"), "falls if f1c3 goes");
    editor.press("unlink");
    QCOMPARE(editor.bench.project().all<Part>().size(), 12U);
}

void StructuresTest::aBoneIsDraggedOutOfItsSupport() {
    Editor editor;
    const Site site(editor);
    editor.window.files().showExample("house");
    editor.picture();
    site.dragTo(site.chip("f2c3", 0), site.chip("f2c3", 0));
    const glm::vec3 bone = site.desk.supports()->footingsOf(site.member("f2c3")).at(0).point;
    const QPoint grip = site.pixelOf(bone + glm::vec3(0, 1.1, 0));
    drag(editor.viewport(), Qt::LeftButton, grip, site.pixelOf(bone + glm::vec3(0, 2.1, 0)) - grip);
    QCOMPARE(site.rule("f2c3"), "never falls for lack of support");
    editor.waitUntil([&] { return editor.bench.problems().size() == 1; });
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(site.rule("f2c3"), "falls if f1c3 goes");
}

} // namespace sandtable

int main(int argc, char* argv[]) {
    return sandtable::runWindowTest(sandtable::StructuresTest(), argc, argv);
}
