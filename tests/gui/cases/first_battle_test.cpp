#include "model/placement/placement.h"
#include "tests/gui/support/editor.h"

#include <QLineEdit>

// The product's main job, from the example to an export, with mouse and keys.

namespace sandtable {
namespace {

int countIn(const Frame& frame, UnitState state, UnitNumber from) {
    return static_cast<int>(
        std::count(frame.units.state.begin() + from, frame.units.state.end(), state));
}

void goFromACharacterToAnExport(const QString& source, const QString& runClip) {
    const Scratch folder;
    const QString character = isBuiltIn(source)
                                  ? folder.write("character-soldier.glb", readFile(source).value())
                                  : source;

    // The editor opens on an example battle.
    Editor editor;
    Workbench& bench = editor.bench;
    const QImage example = editor.picture();
    ASSERT_TRUE(countPixels(example, isRed) > 500);
    ASSERT_TRUE(countPixels(example, isBlue) > 100);
    ASSERT_TRUE(countPixels(example, isGrass) > example.width() * example.height() / 2);
    const UnitNumber firstNew = bench.live.battle()->unitCount();

    // Import a character, make a unit of it, and add two armies.
    editor.willChooseFile(character);
    editor.press("importModel");
    editor.pressAndPickPreset("makeUnit");
    const UnitTemplate unit = *bench.project().all<UnitTemplate>().back();
    ASSERT_EQ(unit.model->name, "character-soldier");
    ASSERT_TRUE(unit.child(StateClip::recordType(), runClip));
    editor.press("addArmy");
    editor.picture();
    editor.press("addArmy");
    const std::vector<const Placement*> armies = bench.project().all<Placement>();
    ASSERT_EQ(armies.size(), 7U);
    ASSERT_EQ(armies[5]->unit->name, unit.name);
    ASSERT_EQ(armies[6]->unit->name, unit.name);
    ASSERT_TRUE(armies[5]->team->name != armies[6]->team->name);

    editor.picture();
    for (const UnitNumber newcomer : {firstNew, firstNew + 99}) {
        ASSERT_TRUE(editor.viewport().camera().sees(editor.frame().units.feet(newcomer)));
    }

    // Close up, a new soldier is drawn where the battle has him.
    editor.key(Qt::Key_F);
    editor.key(Qt::Key_Escape);
    const QImage start = editor.picture();
    const QPoint chest = editor.pixelOf(bench.live.battle()->unitCount() - 1);
    ASSERT_TRUE(countPixels(start.copy(QRect(chest - QPoint(2, 2), QSize(5, 5))), isGrass) < 12);
    ASSERT_EQ(bench.problems().size(), 0U);

    // Space plays: they run, shoot and fall.
    editor.key(Qt::Key_F, Qt::ShiftModifier);
    editor.key(Qt::Key_Space);
    editor.waitUntil([&] { return countIn(editor.frame(), UnitState::Run, firstNew) > 0; });
    editor.waitUntil([&] { return countIn(editor.frame(), UnitState::Dead, firstNew) > 0; });
    editor.key(Qt::Key_Space);
    ASSERT_FALSE(bench.playhead.isPlaying());

    // Scrubbing away and back gives the same picture.
    editor.scrub({100, 210});
    const QImage midway = editor.picture();
    const Frame midwayFrame = editor.frame();
    ASSERT_TRUE(std::abs(midwayFrame.number - 210) <= 1);
    ASSERT_TRUE(countIn(midwayFrame, UnitState::Attack, firstNew) > 0);
    ASSERT_FALSE(midwayFrame.shots.empty());
    editor.scrub({210, 700, 20});
    ASSERT_FALSE(looksLike(editor.picture(), midway));
    editor.scrub({20, 500, 210});
    ASSERT_TRUE(looksLike(editor.picture(), midway));

    // A new speed changes that same frame, and undo brings it back.
    editor.clickRecord(unit.name);
    editor.type("speed", "7.5");
    ASSERT_EQ(*findRecord<UnitTemplate>(bench.project(), unit.id)->speed, 7.5);
    ASSERT_FALSE(looksLike(editor.picture(), midway));
    ASSERT_EQ(editor.frame().number, midwayFrame.number);
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_EQ(*findRecord<UnitTemplate>(bench.project(), unit.id)->speed, 4);
    ASSERT_TRUE(looksLike(editor.picture(), midway));

    // Save, start afresh, and reopen to the same battle.
    editor.willChooseFile(folder.path("first"));
    editor.key(Qt::Key_S, Qt::ControlModifier);
    ASSERT_EQ(bench.document.path(), folder.path("first.sandtable"));
    ASSERT_FALSE(editor.window.isWindowModified());
    editor.press("new");
    ASSERT_EQ(countPixels(editor.picture(), isRed), 0);
    editor.willChooseFile(folder.path("first.sandtable"));
    editor.press("open");
    editor.picture();
    editor.scrub({210});

    ASSERT_TRUE(looksLike(editor.picture(), midway));
    ASSERT_TRUE(editor.frame() == midwayFrame);

    // The export holds every unit, and one animation as long as the battle.
    editor.whenDialogOpens([&](QWidget* dialog) {
        if (dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>("output"), folder.path("first"));
            QTest::keyClick(dialog, Qt::Key_Return);
        }
        return dialog != nullptr;
    });
    editor.press("export");
    editor.waitUntil([&] { return QFileInfo::exists(folder.path("first.glb")); });
    const QByteArray exported = folder.read("first.glb");
    ASSERT_EQ(exported.count("\"name\":\"unit_"), firstNew + 100);
    ASSERT_EQ(exported.count("\"channels\""), 1);
}

TEST(FirstBattle, FromOurSoldierToAnExport) {
    goFromACharacterToAnExport(ownSoldier, "run");
}

TEST(FirstBattle, FromKenneysSoldierToAnExport) {
    const QString source = sampleModel("kenney/character-soldier.glb");
    if (source.isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    goFromACharacterToAnExport(source, "sprint");
}

} // namespace
} // namespace sandtable
