#include "tests/gui/support/editor.h"

#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QInputDialog>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTreeView>
#include <cstdio>

// The Unit workspace, and what is done with records between projects.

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

void typeChoice(QComboBox* box, const QString& text) {
    QTest::keyClicks(box, text);
}

TEST(Unit, ADroppedModelOfAnImplausibleSizeIsAskedItsHeight) {
    const Scratch folder;
    Editor editor;
    editor.press("new");
    for (const auto& [answer, height] :
         {std::pair(QDialog::Accepted, 4.1), std::pair(QDialog::Rejected, 410.0)}) {
        editor.whenDialogOpens([answer = answer](QWidget* open) {
            auto* dialog = qobject_cast<QInputDialog*>(open);
            if (dialog) {
                dialog->done(answer);
            }
            return dialog != nullptr;
        });
        const std::size_t before = editor.bench.project().all<ModelRecord>().size();
        drop(editor, folder.write("tree.obj", "v 0 0 0\nv 90 0 0\nv 0 410 9\nf 1 2 3\n"));
        editor.waitUntil([&] { return editor.bench.project().all<ModelRecord>().size() > before; });
        EXPECT_EQ(*editor.bench.project().all<ModelRecord>().back()->height, height);
    }
}

TEST(Unit, FromADroppedFileToAFightingUnitThatFollowsItsFile) {
    const Scratch folder;
    Editor editor;
    editor.press("new");
    drop(editor, folder.write("hero.glb", readFile(ownSoldier).value()));
    editor.pressAndPickPreset("makeUnit");
    ASSERT_TRUE(countPixels(editor.picture(), isRed) > 1500);
    editor.waitUntil([&] {
        return countPixels(editor.find<QLabel>("thumbnail")->pixmap().toImage(), isRed) > 300;
    });
    editor.type("speed", "2*3,5");
    editor.press("addArmy");
    editor.picture();
    editor.press("addArmy");
    editor.picture();
    editor.scrub({200});
    const QImage before = editor.picture();
    ASSERT_TRUE(std::ranges::count(editor.frame().units.state, UnitState::Dead) > 0);
    const Frame fight = editor.frame();

    // The new file has other clips as well as another mesh.
    const QString next = folder.write("next.tmp", readFile(":/examples/swordsman.glb").value());
    ASSERT_EQ(std::rename(qPrintable(next), qPrintable(folder.path("hero.glb"))), 0);
    editor.waitUntil([&] { return !editor.bench.problems().empty(); });
    ASSERT_FALSE(looksLike(editor.picture(), before));
    ASSERT_TRUE(
        editor.bench.live.battle()->batches[0].appearance.bakedSkin->model->findNode("sword"));
    ASSERT_TRUE(editor.frame().units.position == fight.units.position);
    ASSERT_EQ(*unitNamed(editor, "hero").speed, 7);

    folder.write("hero.glb", readFile(ownSoldier).value());
    editor.waitUntil([&] { return editor.bench.problems().empty(); });
    ASSERT_TRUE(looksLike(editor.picture(), before));
}

TEST(Unit, PartsAreHiddenAndClipsPlayedAndCut) {
    Editor editor;
    openUnit(editor, "soldier");
    const QImage rest = editor.picture();
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {},
                      editor.viewport().camera().pixelOf({0, 1.2, 0}).toPoint());
    auto* parts = editor.find<QTreeView>("parts");
    ASSERT_EQ(parts->selectionModel()->selectedRows().size(), 1);
    // The part's name is amber too, but lies at its feet.
    const QRect upperHalf(0, 0, rest.width(), rest.height() / 2);
    ASSERT_EQ(countPixels(rest.copy(upperHalf), isAmber), 0);
    ASSERT_TRUE(countPixels(editor.picture().copy(upperHalf), isAmber) > 20);
    editor.key(Qt::Key_Escape);
    for (const char* overlay : {"skeleton", "wireframe"}) {
        editor.press(overlay);
        ASSERT_FALSE(looksLike(editor.picture(), rest));
        editor.press(overlay);
    }
    ASSERT_TRUE(looksLike(editor.picture(), rest));

    QTest::mouseClick(parts->viewport(), Qt::LeftButton, {},
                      {10, parts->visualRect(parts->model()->index(0, 0)).center().y()});
    editor.picture();
    ASSERT_EQ(editor.preview().model()->triangleCount(), 0U);
    editor.key(Qt::Key_Z, Qt::ControlModifier);

    editor.window.findChild<QDockWidget*>("clipsDock")->raise();
    editor.clickRow("clips", "run");
    editor.waitUntil([&] { return editor.preview().playhead.frame() > 3; });
    editor.key(Qt::Key_Space);
    editor.key(Qt::Key_Home);
    editor.key(Qt::Key_Right);
    ASSERT_EQ(editor.bench.playhead.frame(), 0);
    editor.press("cutClip");
    QTest::keyClicks(QApplication::focusWidget(), "stumble\r");
    editor.type("last", "7");
    editor.waitUntil([&] { return editor.bench.live.isCurrent(); });
    const Model& model = *editor.preview().model();
    ASSERT_EQ(model.clips.back().name, "stumble");
    ASSERT_EQ(qRound(model.clips.back().seconds * model.clips.back().fps), 6);
    editor.waitUntil([&] { return editor.find<QLabel>("caption")->text() == "stumble"; });
}

TEST(Unit, ReachIsDraggedInTheView) {
    Editor editor;
    openUnit(editor, "Marksman");
    const auto dragTo = [&](glm::vec3 from, glm::vec3 to) {
        editor.picture();
        const QPoint start = editor.viewport().camera().pixelOf(from).toPoint();
        drag(editor.viewport(), Qt::LeftButton, start,
             editor.viewport().camera().pixelOf(to).toPoint() - start);
    };
    dragTo({0.4, 0, 0}, {0.8, 0, 0});
    ASSERT_TRUE(std::abs(*unitNamed(editor, "Marksman").bodyRadius - 0.8) < 0.05);
    ASSERT_EQ(*unitNamed(editor, "Rifleman").bodyRadius, 0.4);
    editor.press("frameReach");
    dragTo({-38, 0, 0}, {-10, 0, 0});
    ASSERT_TRUE(std::abs(*unitNamed(editor, "Marksman").range - 10) < 1);
    ASSERT_EQ(editor.bench.document.history().count(), 2);
}

TEST(Unit, TheStateTableAndTheTeamColourEditTheUnit) {
    Editor editor;
    openUnit(editor, "Marksman");
    const int red = countPixels(editor.picture(), isRed);
    typeChoice(editor.find<QComboBox>("dye0"), "N");
    ASSERT_TRUE(countPixels(editor.picture(), isRed) < red / 2);

    editor.type("weight3", "5");
    typeChoice(editor.find<QComboBox>("clip0"), "a");
    const std::vector<const StateClip*> clips = unitNamed(editor, "Marksman").all<StateClip>();
    ASSERT_EQ(clips.size(), unitNamed(editor, "Rifleman").all<StateClip>().size());
    ASSERT_EQ(clips[0]->name, "attack");
    ASSERT_EQ(*clips[3]->weight, 5);
    ASSERT_EQ(unitNamed(editor, "Rifleman").all<StateClip>()[0]->name, "idle");

    editor.press("state-dead");
    editor.waitUntil([&] { return editor.find<QLabel>("caption")->text() == "death-forward"; });

    editor.choose("addAction", "deathBackward");
    EXPECT_EQ(std::ranges::count(unitNamed(editor, "Marksman").all<StateClip>(),
                                 UnitAction::DeathBackward, &StateClip::playsFor),
              1);
}

TEST(Unit, ADuelIsFoughtToItsEnd) {
    Editor editor;
    openUnit(editor, "Swordsman");
    editor.type("health", "1000");
    editor.press("duel");
    editor.waitUntil(
        [&] { return editor.find<QLabel>("caption")->text().startsWith("Swordsman (Red) wins"); });
    editor.key(Qt::Key_Space);
    editor.key(Qt::Key_End);
    editor.picture();
    ASSERT_FALSE(editor.preview().battleFrame().frame->units.isAlive(1));
}

TEST(Unit, AMissingFileIsLocated) {
    const Scratch folder;
    Editor editor;
    editor.window.files().open(
        folder.write("p.sandtable",
                     projectText("<model name='a' file='a.glb'/><model name='b' file='b.glb'/>")));
    editor.picture();
    folder.write("moved/b.glb", readFile(ownSoldier).value());
    editor.window.findChild<QDockWidget*>("problemsDock")->raise();
    editor.willChooseFile(folder.write("moved/a.glb", readFile(ownSoldier).value()));
    auto* list = editor.find<QTreeView>("problems");
    ASSERT_EQ(list->model()->rowCount(), 2);
    QTest::mouseClick(list->indexWidget(list->model()->index(0, 2))->findChild<QPushButton*>(),
                      Qt::LeftButton);
    editor.waitUntil([&] { return editor.bench.problems().empty(); });
    ASSERT_EQ(editor.bench.document.history().count(), 1);
}

TEST(Unit, RecordsAreCopiedToAnotherProjectAndGuardedFromDeletion) {
    Editor editor;
    editor.clickRecord("Blue knoll");
    editor.key(Qt::Key_C, Qt::ControlModifier);
    editor.press("new");
    editor.key(Qt::Key_V, Qt::ControlModifier);
    ASSERT_TRUE(countPixels(editor.picture(), isBlue) > 100);
    ASSERT_EQ(editor.bench.project().all<UnitTemplate>().size(), 2U);
    ASSERT_EQ(editor.bench.problems().size(), 0U);

    editor.clickRecord("Rifleman");
    editor.willAnswer(QMessageBox::Cancel);
    editor.key(Qt::Key_Delete);
    ASSERT_EQ(editor.bench.project().all<UnitTemplate>().size(), 2U);
    editor.key(Qt::Key_U, Qt::ControlModifier | Qt::ShiftModifier);
    ASSERT_EQ(editor.bench.selection.records(), std::vector{unitNamed(editor, "Marksman").id});
}

} // namespace
} // namespace sandtable
