#include "editors/chains/chain_editor_state.h"
#include "editors/curves/curve_editor_state.h"
#include "editors/models/key_lanes.h"
#include "editors/structures/structure_editor_state.h"
#include "model/animation/pose.h"
#include "model/chains/turret_aiming.h"
#include "model/curves/mechanism_pose.h"
#include "model/games/game_folders.h"
#include "tests/gui/support/modder.h"
#include "tests/support/curves.h"
#include "tests/support/exports.h"
#include "tests/support/modding.h"
#include "tests/support/structures.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

// From a modeller's file into each game, with the mouse.

namespace sandtable {
namespace {

/// Its first set's model, with every signal at a tenth.
std::vector<glm::vec3> poseOfVehicle(const Project& project) {
    const Mechanism mechanism = mechanismOf(project);
    const std::vector<CurveState> states(mechanism.evaluators.size(), {.x = glm::vec3(0.1F)});
    return cornersIn(*mechanism.models.at(0), poseModel(mechanism, 0, states).nodes);
}

std::vector<glm::vec3> poseOfUnit(const Project& project, const ChainSet& set, glm::vec3 target) {
    const ModelPtr model = battleOf(project)->models.at(set.model->in(project)->id)->model;
    return cornersIn(*model,
                     pluginBehaviour<TurretAiming>().aimed(atRest(model), set, target).nodes);
}

TEST(Modding, ALocomotiveGoesIntoTheRailwaySimulator) {
    Modder modder("shunter.gltf", crudeLocomotive());
    Editor& editor = modder.editor;
    const QString game = mockRrs(modder.folder);
    const auto stock = filesUnder(game);
    modder.rename("Cylinder", "Wheel");
    editor.choose("fixModel", "splitNode");
    modder.rename("Plane.003", "Needle");
    editor.choose("fixModel", "basePivot");
    modder.editor.saveScreenshot("rrs-fix");

    editor.clickRecord("shunter");
    editor.press("addCurveSet");
    auto& state = *editor.window.findChild<CurveEditorState*>();
    for (const auto& [point, preset] : {std::pair(glm::vec3(0.85, 0.4, 2), "wheel"),
                                        {{0.85, 0.4, -2}, "wheel"},
                                        {{0, 2.3, -3.06}, "needle"}}) {
        editor.viewport().setViewpoint({{0, 1.5, 0}, -50, 5, 12, 38});
        modder.click(point);
        editor.press(preset);
    }
    ASSERT_TRUE(state.curve());
    ASSERT_EQ(state.curve()->name, "Needle");
    editor.press("faceOn");
    ASSERT_TRUE(glm::distance(editor.viewport().camera().focus, {0, 2, -3.05}) < 0.03F);
    ASSERT_TRUE(editor.viewport().camera().forward().z > 0.999F);
    editor.press("faceOn");
    ASSERT_TRUE(editor.viewport().camera().forward().z < -0.999F);
    editor.press("faceOn");

    editor.bench.selection.select({state.set()->id});
    editor.willChooseFile(modder.folder.write("signals.h", "enum { FRONT, REAR, PRESSURE };"));
    editor.press("readSignalNames");
    ASSERT_EQ(findSignal(*state.set(), 2)->name, "PRESSURE");
    editor.press("rollWheels");
    editor.waitUntil([&] { return state.signalValue(0) > 0; });
    state.playhead.setPlaying(false);
    editor.press("driverView");
    editor.type("driver", "0.5 -2 2.8");
    editor.press("driverView");
    ASSERT_TRUE(glm::distance(editor.viewport().camera().eye(), {-0.5, 2.8, -2}) < 1e-3F);
    editor.willChooseFile(game + "/cfg/vehicles/shunter/shunter-1.xml");
    modder.click(*editor.find<QLineEdit>("config"));
    editor.waitUntil([&] { return !valueOfField(*state.set(), "config").isEmpty(); });
    editor.viewport().setViewpoint({{0, 1.5, 0}, -50, 12, 12, 38});

    modder.install("rrs", game);
    const QString config = "game/cfg/vehicles/shunter/shunter.xml";
    ASSERT_EQ(modder.problemsOf(config), "");
    ASSERT_TRUE(gapBetween(poseOfVehicle(imported(modder.folder.path(config))),
                           poseOfVehicle(editor.bench.project())) < 1e-4F);
    ASSERT_TRUE(gapBetween(poseOfVehicle(editor.bench.project()), modder.cornersAtRest()) > 0.1F);

    editor.willAnswer(QMessageBox::Yes);
    modder.inGameMenu("revert-rrs");
    editor.bench.jobs.waitForDone();
    ASSERT_EQ(filesUnder(game), stock);
}

TEST(Modding, ATurretUnitGoesIntoPerimeter) {
    Modder modder("tank.gltf", crudeTank());
    Editor& editor = modder.editor;
    const QString game = mockPerimeter(modder.folder);
    modder.rename("Cube.001", "turret");
    editor.choose("fixModel", "basePivot");
    editor.choose("fixModel", "editMaterial");
    modder.chooseIn(*editor.find<QComboBox>("team"), "Yes");
    modder.rename("Cube.002", "barrel");
    editor.choose("fixModel", "movePivot");
    editor.type("pivot", "0 1.4 1.3");
    editor.picture();
    editor.clickRecord("tank");
    editor.press("addRig");
    editor.picture();
    editor.clickRecord("group dulo");
    modder.dragArrow("group dulo", {0, 1, 0}, 0.05F);
    ASSERT_TRUE(glm::distance(modder.restPositionOf("logic dulo"), {0, 1.45, 1.3}) < 0.02F);
    modder.editor.saveScreenshot("perimeter-fix");

    editor.window.files().open(game);
    auto& state = *editor.window.findChild<ChainEditorState*>();
    editor.waitUntil([&] { return state.set() != nullptr; });
    editor.bench.selection.select(
        {Reference<ChainSet>{"LASER_CANNON"}.in(editor.bench.project())->id});
    editor.whenDialogOpens([&](QWidget* dialog) {
        if (dialog) {
            modder.chooseIn(*dialog->findChild<QComboBox*>("newBelligerent"), "EMPIRE0");
            modder.chooseIn(*dialog->findChild<QComboBox*>("newModel"), "tank");
            QTest::keyClick(dialog, Qt::Key_Return);
        }
        return dialog != nullptr;
    });
    editor.press("newUnitFrom");
    editor.picture();
    const TurretAiming& aiming = pluginBehaviour<TurretAiming>();
    const QPoint from = modder.pixelOf(aiming.targetOf(*state.set(), *state.model()).value());
    drag(editor.viewport(), Qt::LeftButton, from, {25, -45});
    const glm::vec3 target = vectorOf(valueOfField(*state.set(), "target"));
    ASSERT_TRUE(target.y > 2);
    const LineOfFire shot =
        aiming.lineOfFire(aiming.aimed(atRest(state.model()), *state.set(), target), *state.set())
            .value();
    ASSERT_TRUE(glm::dot(shot.direction, glm::normalize(target - shot.origin)) > 0.999F);
    modder.editor.saveScreenshot("perimeter-aim");

    modder.install("perimeter", game);
    ASSERT_EQ(modder.problemsOf("game/mods/sandtable"), "");
    const Project again = imported(game + "/mods/sandtable");
    const ChainSet& set = *again.all<ChainSet>().at(0);
    ASSERT_EQ(valueOfField(set, "entry"), "LASER_CANNON@EMPIRE0");
    ASSERT_TRUE(sameContent(*set.all<ChainGroup>().at(0), *state.set()->all<ChainGroup>().at(0)));
    ASSERT_TRUE(gapBetween(poseOfUnit(again, set, target),
                           poseOfUnit(editor.bench.project(), *state.set(), target)) < 1e-3F);
}

TEST(Modding, AHouseGoesIntoMenOfWar) {
    Modder modder("villa.gltf", crudeHouse());
    Editor& editor = modder.editor;
    const QString game = mockGem(modder.folder);
    modder.rename("Cube.007", "stove");
    editor.picture();
    editor.clickRecord("villa");
    editor.press("addStructure");
    editor.whenDialogOpens([&](QWidget* dialog) {
        if (dialog) {
            dialog->findChild<QListWidget*>("keptWhole")
                ->findItems("stove", {})
                .at(0)
                ->setCheckState(Qt::Checked);
            QTest::keyClick(dialog, Qt::Key_Return);
        }
        return dialog != nullptr;
    });
    editor.press("cutIntoParts");
    auto& state = *editor.window.findChild<StructureEditorState*>();
    const auto awaitParts = [&](std::size_t count) {
        editor.waitUntil([&] { return editor.bench.project().all<Part>().size() == count; });
        editor.picture();
    };
    awaitParts(9);
    editor.viewport().setViewpoint({{0, 3, 0}, 170, 12, 19, 38});
    editor.press("drawBreach");
    modder.draw({{-3, 3.4, 3}, {-1.2, 3.5, 3}, {-0.8, 4.6, 3}, {-1.8, 5.4, 3}, {-3.1, 4.8, 3}});
    awaitParts(10);
    editor.press("drawCut");
    modder.draw({{2.9, 5.9, 3}, {3.5, 3.2, 3}});
    awaitParts(11);
    editor.press("pickPart");
    modder.click({-2, 1.5, 3});
    modder.click({0.6, 1.5, 3}, Qt::ControlModifier);
    editor.press("mergeParts");
    awaitParts(10);
    editor.press("proposeHolds");
    editor.press("addPlace");
    modder.click({2, 1.6, 3});
    ASSERT_EQ(editor.bench.selected<Attach>().size(), 1U);
    const RecordId place = editor.bench.selected<Attach>().front()->id;
    const QStringList rules = rulesOf(*state.supports());
    ASSERT_TRUE(rules.size() >= 5);
    editor.press("pickPart");
    modder.click({-2, 4.4, 3});
    modder.editor.saveScreenshot("gem-cut");

    const QString applied = *state.structure()->plan()->applied;
    modder.folder.write("villa.gltf", crudeHouse(6.05F));
    editor.waitUntil([&] { return *state.structure()->plan()->applied != applied; });
    editor.picture();
    ASSERT_EQ(rulesOf(*state.supports()), rules);
    ASSERT_TRUE(findRecord(editor.bench.project(), place));

    modder.install("gem", game);
    const QString frame = "game/mods/sandtable/resource/entity/sandtable/villa/villa.def";
    ASSERT_EQ(modder.problemsOf(frame), "");
    ASSERT_EQ(rulesOf(supportsOf(imported(modder.folder.path(frame)))), rules);
}

TEST(Modding, AClosedHouseIsHollowedOutAndItsModIsChecked) {
    Modder modder("house.gltf", closedHouse());
    Editor& editor = modder.editor;
    const QString game = mockGem(modder.folder);
    editor.clickRecord("house");
    editor.press("addStructure");
    editor.whenDialogOpens([&](QWidget* dialog) {
        if (dialog) {
            dialog->findChild<QCheckBox*>("hollow")->click();
            QTest::keyClick(dialog, Qt::Key_Return);
        }
        return dialog != nullptr;
    });
    editor.press("cutIntoParts");
    editor.waitUntil([&] { return editor.bench.project().all<Part>().size() == 8; });
    editor.picture();
    editor.press("proposeHolds");
    modder.install("gem", game);

    modder.folder.write("game/mods/sandtable/resource/entity/shed/shed.def",
                        "{game_entity\n(include \"lost.inc\")}");
    editor.willChooseFile(game + "/mods/sandtable");
    editor.window.findChild<QAction*>("checkMod")->trigger();
    QTreeWidget* causes = nullptr;
    editor.waitUntil(
        [&] { return (causes = editor.window.findChild<QTreeWidget*>("modProblems")) != nullptr; });
    ASSERT_EQ(causes->topLevelItemCount(), 1);
    causes->topLevelItem(0)->setExpanded(true);
    ASSERT_TRUE(
        causes->topLevelItem(0)->child(0)->text(0).startsWith("resource/entity/shed/shed.def:2"));
}

TEST(Modding, UnitsAreComparedAndChangedInATable) {
    Modder modder("tank.gltf", crudeTank());
    Editor& editor = modder.editor;
    editor.window.files().open(mockPerimeter(modder.folder));
    editor.waitUntil([&] { return editor.bench.project().all<ChainSet>().size() == 2; });
    editor.window.findChild<QDockWidget*>("entryTableDock")->raise();
    auto* table = editor.find<QTableView>("entryTable");
    editor.waitUntil([&] { return table->model()->rowCount() == 2; });
    int column = 0;
    while (table->model()->headerData(column, Qt::Horizontal) != "Speed") {
        ++column;
    }
    table->model()->setData(table->model()->index(0, column), "90");
    table->model()->setData(table->model()->index(1, column), "100");
    table->horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder);
    ASSERT_EQ(table->model()->headerData(0, Qt::Vertical).toString(), "SOLDIER");
    ASSERT_EQ(valueOfField(at(editor.bench.project(), "chainSet/LASER_CANNON"), "topSpeed"), "90");
}

TEST(Modding, AClipIsKeyedOnTheTimeline) {
    Modder modder("tank.gltf", crudeTank());
    Editor& editor = modder.editor;
    editor.window.findChild<QDockWidget*>("keysDock")->raise();
    editor.press("newClip");
    editor.picture();
    editor.clickRow("parts", "Cube.002");
    auto* lanes = editor.find<KeyLanes>("keyLanes");
    const auto at = [&](int frame) {
        return lanes->mapTo(&editor.window,
                            lanes->pixelAt(lanes->laneOf("Cube.002").value(), frame));
    };
    QTest::mouseClick(editor.window.windowHandle(), Qt::LeftButton, {}, at(10));
    modder.dragArrow("Cube.002", {0, 0, 1}, -0.5F);
    editor.picture();
    drag(*editor.window.windowHandle(), Qt::LeftButton, at(10), at(20) - at(10));
    editor.type("opacity", "0.5");
    const QImage faded = editor.picture();
    const ModelPtr model = editor.preview().model();
    const PosedModel pose = poseModel(model, {&model->clips.at(0), 10.0F / 30});
    ASSERT_TRUE(std::abs(pose.nodes[*model->findNode("Cube.002")][3].z + 0.25F) < 0.03F);
    ASSERT_EQ(pose.meshes.back().alpha, 0.5F);
    modder.editor.saveScreenshot("keys");
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_FALSE(looksLike(editor.picture(), faded));
}

TEST(Modding, AnAnimationsWholeFolderIsImportedFromTheBrowser) {
    Modder modder("tank.gltf", crudeTank());
    Editor& editor = modder.editor;
    const QString game = mockRrs(modder.folder);
    for (const char* name : {"Needle", "Lever"}) {
        modder.folder.write(QString("game/data/animations/cab/%1.xml").arg(name),
                            rrsConfig("AnalogRotation", "<Duration>10</Duration>"));
    }
    editor.willChooseFile(game);
    editor.whenDialogOpens([&](QWidget* dialog) {
        auto* list = dialog ? dialog->findChild<QListView*>("gameContent") : nullptr;
        if (!list) {
            return false;
        }
        dialog->findChild<QLineEdit*>("contentFilter")->setText("cab/Needle");
        if (list->model()->rowCount() == 1) {
            list->setCurrentIndex(list->model()->index(0, 0));
        }
        auto* button = dialog->findChild<QPushButton*>("importItsFolder");
        button->click();
        return button->isEnabled();
    });
    modder.inGameMenu("browse-rrs");
    editor.waitUntil([&] { return !editor.bench.project().all<CurveSet>().empty(); });
    ASSERT_EQ(editor.bench.project().all<CurveSet>().at(0)->all<Curve>().size(), 2U);
}

TEST(Modding, AStockEntityIsPreviewedAndImportedFromAnArchive) {
    Modder modder("tank.gltf", crudeTank());
    Editor& editor = modder.editor;
    const QString game = mockGem(modder.folder);

    ASSERT_EQ(sandtable(modder.folder, "new p.sandtable --example house").exitCode, 0);
    ASSERT_EQ(sandtable(modder.folder, "export p.sandtable --format gem -o out").exitCode, 0);
    std::vector<std::pair<QByteArray, QByteArray>> packed;
    for (const auto& [path, bytes] : filesUnder(modder.folder.path("out"))) {
        packed.emplace_back("town/" + path.toUtf8(), bytes);
    }
    modder.folder.write("game/resource/entity/e1.pak", zipOf(packed));
    editor.willChooseFile(game);
    editor.whenDialogOpens([&](QWidget* dialog) {
        auto* list = dialog ? dialog->findChild<QListView*>("gameContent") : nullptr;
        if (!list) {
            return false;
        }
        dialog->findChild<QLineEdit*>("contentFilter")->setText("town house/house.def");
        if (list->model()->rowCount() == 1 && !list->currentIndex().isValid()) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualRect(list->model()->index(0, 0)).center());
        }
        if (dialog->findChild<QLabel*>("contentPicture")->pixmap().isNull()) {
            return false;
        }
        modder.editor.saveScreenshot("browser", dialog);
        dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open)->click();
        return true;
    });
    modder.inGameMenu("browse-gem");
    editor.waitUntil([&] { return editor.bench.project().all<Part>().size() == 12; });
    ASSERT_EQ(folderOf(*formatNamed("gem").game), game);
    ASSERT_TRUE(editor.bench.project().all<Part>().front()->hasWreck());
}

} // namespace
} // namespace sandtable
