#include "tests/gui/unit_test.h"

#include "tests/gui/support/editor.h"

#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTreeWidget>
#include <cstdio>

namespace sandtable {
namespace {

const UnitTemplate& unitNamed(const Editor& editor, const QString& name) {
    return *Reference<UnitTemplate>{name}.in(editor.bench.project());
}

void drop(Editor& editor, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDropEvent event(QPointF(50, 50), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&editor.viewport(), &event);
}

void openUnit(Editor& editor, const QString& name) {
    editor.clickRecord(name);
    editor.key(Qt::Key_2, Qt::ControlModifier);
    editor.picture();
}

void choose(QComboBox* box, const QString& text) {
    QTest::keyClicks(box, text);
}

} // namespace

void UnitTest::fromADroppedFileToAFightingUnitThatFollowsItsFile() {
    const Scratch folder;
    Editor editor;
    editor.press("new");
    drop(editor, folder.write("hero.glb", readFile(ownSoldier).value()));
    editor.press("makeUnit");
    QVERIFY(countPixels(editor.picture(), isRed) > 1500);
    QTRY_VERIFY(countPixels(editor.find<QLabel>("thumbnail")->pixmap().toImage(), isRed) > 300);
    editor.type("speed", "2*3,5");
    editor.press("addArmy");
    editor.picture();
    editor.press("addArmy");
    editor.picture();
    editor.scrub({200});
    const QImage before = editor.picture();
    QVERIFY(std::ranges::count(editor.frame().units.state, UnitState::Dead) > 0);
    const Frame fight = editor.frame();

    // The new file has other clips as well as another mesh.
    const QString next = folder.write("next.tmp", readFile(":/examples/swordsman.glb").value());
    QCOMPARE(std::rename(qPrintable(next), qPrintable(folder.path("hero.glb"))), 0);
    editor.waitUntil([&] { return !editor.bench.problems().empty(); });
    QVERIFY(!looksLike(editor.picture(), before));
    QVERIFY(editor.bench.live.battle()->armies[0].look.figure->model->findNode("sword"));
    QVERIFY(editor.frame().units.position == fight.units.position);
    QCOMPARE(*unitNamed(editor, "hero").speed, 7);

    folder.write("hero.glb", readFile(ownSoldier).value());
    editor.waitUntil([&] { return editor.bench.problems().empty(); });
    QVERIFY(looksLike(editor.picture(), before));
}

void UnitTest::partsAreHiddenAndClipsPlayedAndCut() {
    Editor editor;
    openUnit(editor, "soldier");
    const QImage rest = editor.picture();
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {},
                      editor.viewport().camera().pixelOf({0, 1.2, 0}).toPoint());
    auto* parts = editor.find<QTreeWidget>("parts");
    QCOMPARE(parts->selectedItems().size(), 1);
    // The part's name is amber too, but lies at its feet.
    const QRect upperHalf(0, 0, rest.width(), rest.height() / 2);
    QCOMPARE(countPixels(rest.copy(upperHalf), isAmber), 0);
    QVERIFY(countPixels(editor.picture().copy(upperHalf), isAmber) > 20);
    editor.key(Qt::Key_Escape);
    for (const char* overlay : {"skeleton", "wireframe"}) {
        editor.press(overlay);
        QVERIFY(!looksLike(editor.picture(), rest));
        editor.press(overlay);
    }
    QVERIFY(looksLike(editor.picture(), rest));

    QTest::mouseClick(parts->viewport(), Qt::LeftButton, {},
                      {10, parts->visualItemRect(parts->topLevelItem(0)).center().y()});
    editor.picture();
    QCOMPARE(editor.preview().model()->triangleCount(), 0U);
    editor.key(Qt::Key_Z, Qt::ControlModifier);

    editor.window.findChild<QDockWidget*>("clipsDock")->raise();
    editor.clickRow("clips", "run");
    editor.waitUntil([&] { return editor.preview().playhead.frame() > 3; });
    editor.key(Qt::Key_Space);
    editor.key(Qt::Key_Home);
    editor.key(Qt::Key_Right);
    QCOMPARE(editor.bench.playhead.frame(), 0);
    editor.press("cutClip");
    QTest::keyClicks(QApplication::focusWidget(), "stumble\r");
    editor.type("last", "7");
    editor.waitUntil([&] { return editor.bench.live.isCurrent(); });
    const Model& model = *editor.preview().model();
    QCOMPARE(model.clips.back().name, "stumble");
    QCOMPARE(qRound(model.clips.back().seconds * model.clips.back().fps), 6);
    QTRY_COMPARE(editor.find<QLabel>("caption")->text(), "stumble");
}

void UnitTest::reachIsDraggedInTheView() {
    Editor editor;
    openUnit(editor, "Marksman");
    const auto dragTo = [&](glm::vec3 from, glm::vec3 to) {
        editor.picture();
        const QPoint start = editor.viewport().camera().pixelOf(from).toPoint();
        drag(editor.viewport(), Qt::LeftButton, start,
             editor.viewport().camera().pixelOf(to).toPoint() - start);
    };
    dragTo({0.55, 0, 0}, {0.8, 0, 0});
    QVERIFY(std::abs(*unitNamed(editor, "Marksman").bodyRadius - 0.8) < 0.05);
    QCOMPARE(*unitNamed(editor, "Rifleman").bodyRadius, 0.55);
    editor.press("frameReach");
    dragTo({-27, 0, 0}, {-10, 0, 0});
    QVERIFY(std::abs(*unitNamed(editor, "Marksman").range - 10) < 1);
    QCOMPARE(editor.bench.document.history().count(), 2);
}

void UnitTest::theStateTableAndTheTeamColourEditTheUnit() {
    Editor editor;
    openUnit(editor, "Marksman");
    const int red = countPixels(editor.picture(), isRed);
    choose(editor.find<QComboBox>("dye0"), "N");
    QVERIFY(countPixels(editor.picture(), isRed) < red / 2);

    editor.type("weight3", "5");
    choose(editor.find<QComboBox>("clip0"), "a");
    const std::vector<const StateClip*> clips = unitNamed(editor, "Marksman").all<StateClip>();
    QCOMPARE(clips.size(), 5U);
    QCOMPARE(clips[0]->name, "attack");
    QCOMPARE(*clips[3]->weight, 5);
    QCOMPARE(unitNamed(editor, "Rifleman").all<StateClip>()[0]->name, "idle");

    editor.press("state-dead");
    QTRY_COMPARE_WITH_TIMEOUT(editor.find<QLabel>("caption")->text(), "death-forward", 60'000);
}

void UnitTest::aDuelIsFoughtToItsEnd() {
    Editor editor;
    openUnit(editor, "Swordsman");
    editor.type("health", "1000");
    editor.press("duel");
    QTRY_VERIFY_WITH_TIMEOUT(
        editor.find<QLabel>("caption")->text().startsWith("Swordsman (Red) wins"), 60'000);
    editor.key(Qt::Key_Space);
    editor.key(Qt::Key_End);
    editor.picture();
    QVERIFY(!editor.preview().moment().frame->units.isAlive(1));
}

void UnitTest::aMissingFileIsLocated() {
    const Scratch folder;
    Editor editor;
    editor.window.files().open(
        folder.write("p.sandtable",
                     projectText("<model name='a' file='a.glb'/><model name='b' file='b.glb'/>")));
    editor.picture();
    folder.write("moved/b.glb", readFile(ownSoldier).value());
    editor.window.findChild<QDockWidget*>("problemsDock")->raise();
    editor.willChooseFile(folder.write("moved/a.glb", readFile(ownSoldier).value()));
    auto* list = editor.find<QTreeWidget>("problems");
    QCOMPARE(list->topLevelItemCount(), 2);
    QTest::mouseClick(list->itemWidget(list->topLevelItem(0), 2)->findChild<QPushButton*>(),
                      Qt::LeftButton);
    editor.waitUntil([&] { return editor.bench.problems().empty(); });
    QCOMPARE(editor.bench.document.history().count(), 1);
}

void UnitTest::recordsAreCopiedToAnotherProjectAndGuardedFromDeletion() {
    Editor editor;
    editor.clickRecord("Blue knoll");
    editor.key(Qt::Key_C, Qt::ControlModifier);
    editor.press("new");
    editor.key(Qt::Key_V, Qt::ControlModifier);
    QVERIFY(countPixels(editor.picture(), isBlue) > 100);
    QCOMPARE(editor.bench.project().all<UnitTemplate>().size(), 2U);
    QCOMPARE(editor.bench.problems().size(), 0U);

    editor.clickRecord("Rifleman");
    editor.willAnswer(QMessageBox::Cancel);
    editor.key(Qt::Key_Delete);
    QCOMPARE(editor.bench.project().all<UnitTemplate>().size(), 2U);
    editor.key(Qt::Key_U, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(editor.bench.selection.records(), std::vector{unitNamed(editor, "Marksman").id});
}

} // namespace sandtable

int main(int argc, char* argv[]) {
    return sandtable::runWindowTest(sandtable::UnitTest(), argc, argv);
}
