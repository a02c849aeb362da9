#include "tests/gui/first_battle_test.h"

#include "tests/gui/support/editor.h"

#include <QLineEdit>

namespace sandtable {
namespace {

int countIn(const Frame& frame, UnitState state, UnitNumber from) {
    return static_cast<int>(
        std::count(frame.units.state.begin() + from, frame.units.state.end(), state));
}

} // namespace

void FirstBattleTest::fromACharacterToAnExport_data() {
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("runClip");
    QTest::newRow("our soldier") << ownSoldier << "run";
    QTest::newRow("Kenney's soldier") << sampleModel("kenney/character-soldier.glb") << "sprint";
}

void FirstBattleTest::fromACharacterToAnExport() {
    QFETCH(QString, source);
    QFETCH(QString, runClip);
    if (source.isEmpty()) {
        QSKIP(noSamples);
    }
    const Scratch folder;
    const QString character = isBuiltIn(source)
                                  ? folder.write("character-soldier.glb", readFile(source).value())
                                  : source;

    // The editor opens on an example battle.
    Editor editor;
    Workbench& bench = editor.bench;
    const QImage example = editor.picture();
    QVERIFY(countPixels(example, isRed) > 500);
    QVERIFY(countPixels(example, isBlue) > 100);
    QVERIFY(countPixels(example, isGrass) > example.width() * example.height() / 2);
    const UnitNumber firstNew = bench.live.battle()->unitCount();

    // Import a character, make a unit of it, and add two armies.
    editor.willChooseFile(character);
    editor.press("importModel");
    editor.press("makeUnit");
    const UnitTemplate unit = *bench.project().all<UnitTemplate>().back();
    QCOMPARE(unit.model->name, "character-soldier");
    QVERIFY(unit.child(StateClip::recordType(), runClip));
    editor.press("addArmy");
    editor.picture();
    editor.press("addArmy");
    const std::vector<const Placement*> armies = bench.project().all<Placement>();
    QCOMPARE(armies.size(), 7U);
    QCOMPARE(armies[5]->unit->name, unit.name);
    QCOMPARE(armies[6]->unit->name, unit.name);
    QVERIFY(armies[5]->team->name != armies[6]->team->name);

    editor.picture();
    for (const UnitNumber newcomer : {firstNew, firstNew + 99}) {
        QVERIFY(editor.viewport().camera().sees(editor.frame().units.feet(newcomer)));
    }

    // Close up, a new soldier is drawn where the battle has him.
    editor.key(Qt::Key_F);
    editor.key(Qt::Key_Escape);
    const QImage start = editor.picture();
    const QPoint chest = editor.pixelOf(bench.live.battle()->unitCount() - 1);
    QVERIFY(countPixels(start.copy(QRect(chest - QPoint(2, 2), QSize(5, 5))), isGrass) < 12);
    QCOMPARE(bench.problems().size(), 0U);

    // Space plays: they run, shoot and fall.
    editor.key(Qt::Key_F, Qt::ShiftModifier);
    editor.key(Qt::Key_Space);
    editor.waitUntil([&] { return countIn(editor.frame(), UnitState::Run, firstNew) > 0; });
    editor.waitUntil([&] { return countIn(editor.frame(), UnitState::Dead, firstNew) > 0; });
    editor.key(Qt::Key_Space);
    QVERIFY(!bench.playhead.isPlaying());

    // Scrubbing away and back gives the same picture.
    editor.scrub({100, 210});
    const QImage midway = editor.picture();
    const Frame midwayFrame = editor.frame();
    QVERIFY(std::abs(midwayFrame.number - 210) <= 1);
    QVERIFY(countIn(midwayFrame, UnitState::Attack, firstNew) > 0);
    QVERIFY(!midwayFrame.shots.empty());
    editor.scrub({210, 700, 20});
    QVERIFY(!looksLike(editor.picture(), midway));
    editor.scrub({20, 500, 210});
    QVERIFY(looksLike(editor.picture(), midway));

    // A new speed changes that same frame, and undo brings it back.
    editor.clickRecord(unit.name);
    editor.type("speed", "7.5");
    QCOMPARE(*findRecord<UnitTemplate>(bench.project(), unit.id)->speed, 7.5);
    QVERIFY(!looksLike(editor.picture(), midway));
    QCOMPARE(editor.frame().number, midwayFrame.number);
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(!findRecord<UnitTemplate>(bench.project(), unit.id)->speed.isSet());
    QVERIFY(looksLike(editor.picture(), midway));

    // Save, start afresh, and reopen to the same battle.
    editor.willChooseFile(folder.path("first"));
    editor.key(Qt::Key_S, Qt::ControlModifier);
    QCOMPARE(bench.document.path(), folder.path("first.sandtable"));
    QVERIFY(!editor.window.isWindowModified());
    editor.press("new");
    QCOMPARE(countPixels(editor.picture(), isRed), 0);
    editor.willChooseFile(folder.path("first.sandtable"));
    editor.press("open");
    editor.picture();
    editor.scrub({210});

    QVERIFY(looksLike(editor.picture(), midway));
    QVERIFY(editor.frame() == midwayFrame);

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
    QCOMPARE(exported.count("\"name\":\"unit_"), firstNew + 100);
    QCOMPARE(exported.count("\"channels\""), 1);
}

} // namespace sandtable

int main(int argc, char* argv[]) {
    return sandtable::runWindowTest(sandtable::FirstBattleTest(), argc, argv);
}
