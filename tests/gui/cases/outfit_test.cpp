#include "editors/preview/guides.h"
#include "model/animation/baked_skin.h"
#include "model/core/files.h"
#include "model/outfitting/outfitting.h"
#include "model/units/carried.h"
#include "model/units/kit.h"
#include "tests/gui/support/editor.h"

#include <QComboBox>
#include <QDockWidget>

// Riders, attachments, kits, team colour and borrowed clips, in the Unit workspace.

namespace sandtable {
namespace {

void importAsUnit(Editor& editor, const QString& file, const QString& preset) {
    editor.willChooseFile(file);
    editor.key(Qt::Key_I, Qt::ControlModifier);
    editor.pressAndPickPreset("makeUnit", preset);
    editor.picture();
}

/// The sample, or else a copy of our own example under that name.
QString sampleOrOwn(const QString& sample, const QString& own, const Scratch& folder) {
    const QString name = QFileInfo(sample).completeBaseName();
    return sampleModel(sample).isEmpty()
               ? folder.write(name + ".glb", readFile(":/examples/" + own + ".glb").value())
               : sampleModel(sample);
}

glm::vec3 placeInPreview(Editor& editor, const QString& node) {
    editor.picture();
    const BattleFrame& shown = editor.preview().battleFrame();
    return worldMatricesOf(
        shown)[shown.battle->batches[0].appearance.bakedSkin->model->findNode(node).value()][3];
}

TEST(Outfit, TheKnightIsSeatedOnTheHorseByMouse) {
    const Scratch folder;
    Editor editor;
    editor.press("new");
    importAsUnit(editor, sampleOrOwn("kaykit/Knight.glb", "swordsman", folder), "infantry");
    importAsUnit(editor, sampleOrOwn("quaternius/Horse.fbx", "horse", folder), "cavalry");
    editor.choose("addRider", "Knight");
    const glm::vec3 seated = placeInPreview(editor, "Knight/hips");
    EXPECT_GT(seated.y, 1);
    EXPECT_NEAR(seated.x, 0, 0.05);
    const auto radiusOf = [&editor](const char* path) {
        return *static_cast<const UnitTemplate&>(at(editor.bench.project(), path)).bodyRadius;
    };
    EXPECT_GT(radiusOf("unit/Horse"), radiusOf("unit/Knight") + 0.05) << "he sits astride";

    // The green arrow is dragged up by its middle.
    const Appearance appearance = editor.preview().battleFrame().battle->batches[0].appearance;
    const float arrow = glm::length(appearance.bakedSkin->bounds.size()) * appearance.scale / 7;
    const glm::vec3 grip = placeInPreview(editor, "Knight/") + glm::vec3(0, arrow, 0);
    drag(editor.viewport(), Qt::LeftButton, editor.pixelAt(grip),
         editor.pixelAt(grip + glm::vec3(0, 0.2, 0)) - editor.pixelAt(grip));
    EXPECT_NEAR(placeInPreview(editor, "Knight/hips").y - seated.y, 0.2, 0.03);
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_NEAR(placeInPreview(editor, "Knight/hips").y, seated.y, 1e-4);
    EXPECT_TRUE(editor.bench.problems().empty());
}

TEST(Outfit, ABannerGoesWhereOneClicksAndAKitGivesItToSome) {
    Editor editor;
    editor.window.files().showExample("ford");
    editor.clickRecord("Archer");
    editor.key(Qt::Key_2, Qt::ControlModifier);
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {},
                      editor.pixelAt(placeInPreview(editor, "head") + glm::vec3(0, 0.08, 0)));
    editor.choose("addAttachment", "banner");
    ASSERT_EQ(*editor.bench.selected<Attachment>().at(0)->bone, "head");
    EXPECT_LT(glm::distance(placeInPreview(editor, "banner/pole"), placeInPreview(editor, "head")),
              1e-3);

    editor.clickRecord("Archer");
    editor.press("addKit");
    editor.press("addKitOption");
    editor.pick("nameList", "banner");
    editor.press("addKitOption");
    editor.picture();
    const Battle& lineUp = *editor.preview().battleFrame().battle;
    EXPECT_EQ(lineUp.unitCount(), 6);
    EXPECT_EQ(lineUp.batches[0].appearance.outfitted->outfits.size(), 6U)
        << "three hose, with and without";
}

TEST(Outfit, TheExampleRiderShowsHisGizmo) {
    Editor editor;
    editor.window.files().showExample("ford");
    for (const UnitTemplate* unit : editor.bench.project().all<UnitTemplate>()) {
        for (const Rider* rider : unit->all<Rider>()) {
            editor.bench.selection.select({rider->id});
        }
    }
    editor.key(Qt::Key_2, Qt::ControlModifier);
    const auto isGreenArrow = [](QRgb pixel) { return qGreen(pixel) > 240 && qRed(pixel) < 80; };
    EXPECT_GT(countPixels(editor.picture(), isGreenArrow), 150);
    editor.saveScreenshot("rider");
}

TEST(Outfit, AClickedColourBecomesTheTeams) {
    Editor editor;
    editor.clickRecord("Rifleman");
    editor.key(Qt::Key_2, Qt::ControlModifier);
    const int before = countPixels(editor.picture(), isRed);
    QTest::mouseClick(
        &editor.viewport(), Qt::LeftButton, {},
        editor.pixelAt(
            (placeInPreview(editor, "left_thigh") + placeInPreview(editor, "left_shin")) / 2.0F));
    editor.press("addTeamSwatch");
    EXPECT_GT(countPixels(editor.picture(), isRed), before + 300);
    editor.press("removeTeamSpot");
    EXPECT_NEAR(countPixels(editor.picture(), isRed), before, 30);
}

TEST(Outfit, TheBonesDockCorrectsTheMap) {
    Editor editor;
    editor.clickRecord("Rifleman");
    editor.key(Qt::Key_2, Qt::ControlModifier);
    editor.window.findChild<QDockWidget*>("bonesDock")->raise();
    editor.picture();
    EXPECT_EQ(editor.find<QComboBox>("leftShin")->currentText(), "left_shin");
    editor.pick("rightHand", "rifle");
    editor.waitUntil([&] {
        return editor.preview().assembly()->bones[HumanBone::RightHand] ==
               editor.preview().model()->findNode("rifle");
    });
    editor.press("resetBones");
    editor.waitUntil([&] { return !editor.preview().assembly()->bones[HumanBone::RightHand]; });
}

} // namespace
} // namespace sandtable
