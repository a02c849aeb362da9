#include "app/window/preferences.h"
#include "model/document/clipboard_payload.h"
#include "model/document/examples.h"
#include "tests/gui/support/desktop.h"
#include "tests/gui/support/editor.h"
#include "tests/gui/support/monkey.h"
#include "tests/support/exports.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTreeWidget>

// What a stranger relies on: no lost work, and ways to find things and to begin.

namespace sandtable {
namespace {

/// Presses the button of that text in the next question, and then sets the flag.
std::shared_ptr<bool> willPress(Editor& editor, const QString& text) {
    auto pressed = std::make_shared<bool>(false);
    editor.whenDialogOpens([text, pressed](QWidget* dialog) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        for (QAbstractButton* button : box ? box->buttons() : QList<QAbstractButton*>()) {
            if (button->text() == text) {
                QTest::mouseClick(button, Qt::LeftButton);
                *pressed = true;
            }
        }
        return *pressed;
    });
    return pressed;
}

std::size_t teamsIn(const Editor& editor) {
    return editor.bench.project().all<Team>().size();
}

void search(Editor& editor, const QString& query) {
    editor.whenDialogOpens([query](QWidget* dialog) {
        QWidget* edit = dialog ? dialog->focusWidget() : nullptr;
        if (edit) {
            QTest::keyClicks(edit, query);
            QTest::keyClick(edit, Qt::Key_Return);
        }
        return edit != nullptr;
    });
    editor.key(Qt::Key_K, Qt::ControlModifier);
}

bool lacksAName(QWidget* widget) {
    const bool isControl =
        qobject_cast<QAbstractButton*>(widget) || qobject_cast<QLineEdit*>(widget) ||
        qobject_cast<QComboBox*>(widget) || qobject_cast<QAbstractSpinBox*>(widget) ||
        qobject_cast<QTreeWidget*>(widget) || qobject_cast<QAbstractSlider*>(widget);
    const bool isPartOfOne =
        widget->objectName().startsWith("qt_") || widget->inherits("QScrollBar") ||
        widget->inherits("QTableCornerButton") || qobject_cast<QLineEdit*>(widget->parent());
    // A drop-down is named by its value unless it has a name of its own.
    const QString name =
        qobject_cast<QComboBox*>(widget)
            ? widget->accessibleName()
            : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    return isControl && !isPartOfOne && widget->isVisible() && name.isEmpty() &&
           !widget->testAttribute(Qt::WA_TransparentForMouseEvents);
}

TEST(Trust, UnsavedWorkIsRecoveredAfterACrash) {
    storePreference(preferences::autosaveSeconds.key, 1);
    std::map<QString, QByteArray> left;
    {
        Editor editor;
        QSignalSpy kept(editor.window.files().findChild<Autosave*>(), &Autosave::kept);
        editor.press("addTeam");
        editor.waitUntil([&] { return !kept.isEmpty(); });
        left = filesUnder(Autosave::folder());
    }
    QSettings().remove(preferences::autosaveSeconds.key);
    ASSERT_TRUE(filesUnder(Autosave::folder()).empty());
    for (const auto& [name, bytes] : left) { // As a crash would have left them, with no live lock.
        ASSERT_TRUE(name.endsWith(".lock") || writeFile(Autosave::folder() + '/' + name, bytes));
    }

    const Scratch folder;
    Editor editor;
    willPress(editor, "Decide &Later");
    ASSERT_FALSE(editor.window.files().recover());
    willPress(editor, "&Recover");
    ASSERT_TRUE(editor.window.files().recover());
    ASSERT_EQ(teamsIn(editor), 3U);
    ASSERT_TRUE(editor.window.isWindowModified());
    ASSERT_TRUE(countPixels(editor.picture(), isRed) > 100);
    editor.willChooseFile(folder.path("p.sandtable"));
    editor.key(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(folder.read("p.sandtable").contains("file=\"p.data/soldier-"));
}

TEST(Trust, AChangeOnDiskIsReloadedOrBackedUp) {
    const Scratch folder;
    const QString path = folder.write("p.sandtable", projectText(""));
    Editor editor;
    editor.window.files().open(path);
    editor.press("addTeam");
    willPress(editor, "&Reload");
    folder.write("p.sandtable", projectText("<team name='A'/><team name='B'/>"));
    editor.waitUntil([&] { return teamsIn(editor) == 2; });
    ASSERT_FALSE(editor.window.isWindowModified());
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_EQ(teamsIn(editor), 1U);

    const auto declined = willPress(editor, "&Keep Mine");
    const QByteArray theirs = projectText("<team name='Theirs'/>");
    folder.write("p.sandtable", theirs);
    editor.waitUntil([&] { return *declined; });
    willPress(editor, "Cancel");
    editor.key(Qt::Key_S, Qt::ControlModifier);
    ASSERT_EQ(folder.read("p.sandtable"), theirs);
    willPress(editor, "&Replace");
    editor.key(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(sameContent(openProject(path).value().project, editor.bench.project()));
    ASSERT_EQ(folder.read("p.sandtable1"), theirs);

    // What the editor holds is now the only whole copy.
    const auto told = willPress(editor, "&Keep Mine");
    folder.write("p.sandtable", "<sandtable vers");
    editor.waitUntil([&] { return *told && editor.window.isWindowModified(); });
}

TEST(Trust, AProjectWhoseFolderIsDeletedIsNotClosedUnasked) {
    const Scratch folder;
    Editor editor;
    editor.window.files().open(folder.write("job/p.sandtable", projectText("<team name='A'/>")));
    ASSERT_TRUE(QDir(folder.path("job")).removeRecursively());
    editor.willAnswer(QMessageBox::Save);
    ASSERT_TRUE(editor.window.close());
    ASSERT_TRUE(folder.read("job/p.sandtable").contains("<team name=\"A\""));
}

TEST(Trust, ASecondEditorIsWarned) {
    const Scratch folder;
    const QString path = folder.write("p.sandtable", projectText(""));
    Editor editor;
    FileGuard first;
    first.guard(path);
    const auto warned = willPress(editor, "Cancel");
    editor.window.files().open(path);
    ASSERT_TRUE(*warned && editor.bench.document.path().isEmpty());
    first.guard({});
    editor.window.files().open(path);
    ASSERT_EQ(editor.bench.document.path(), path);
    ASSERT_TRUE(first.otherHolderOf(path));
}

TEST(Trust, SearchRunsCommandsAndFindsRecords) {
    Editor editor;
    search(editor, "team add");
    ASSERT_EQ(teamsIn(editor), 3U);
    search(editor, "rifleman");
    ASSERT_EQ(editor.bench.selected().at(0)->name, "Rifleman");
    search(editor, "no such thing");
    ASSERT_EQ(teamsIn(editor), 3U);
    search(editor, "add a side"); // From the tooltip.
    ASSERT_EQ(teamsIn(editor), 4U);
}

TEST(Trust, AReboundKeyWorksInTheNextRun) {
    {
        Editor editor;
        editor.whenDialogOpens([](QWidget* dialog) {
            if (dialog) {
                dialog->findChild<QTabWidget*>()->setCurrentIndex(1);
                QTest::keyClicks(dialog->findChild<QLineEdit*>("shortcutFilter"), "Add Team");
                auto* key = dialog->findChild<QKeySequenceEdit*>();
                for (const Qt::Key letter : {Qt::Key_T, Qt::Key_S}) { // Save keeps the second.
                    QTest::keyClick(key, letter, Qt::ControlModifier);
                    QTest::qWait(1200);
                }
                dialog->close();
            }
            return dialog != nullptr;
        });
        editor.key(Qt::Key_Comma, Qt::ControlModifier);
    }
    Editor editor;
    editor.key(Qt::Key_T, Qt::ControlModifier);
    QSettings().remove("shortcuts");
    ASSERT_EQ(teamsIn(editor), 3U);
}

TEST(Trust, HintsNameTheKeysAsTheyAreBound) {
    const auto says = [](const QString& words) {
        Editor editor;
        return QTest::qWaitFor([&] {
            return std::ranges::any_of(
                editor.window.findChildren<QLabel*>(),
                [&](const QLabel* label) { return label->text().contains(words); });
        });
    };
    ASSERT_TRUE(says("Space plays"));
    QSettings().setValue("shortcuts/play", "F9");
    const bool follows = says("F9 plays");
    QSettings().remove("shortcuts");
    ASSERT_TRUE(follows);
}

TEST(Trust, EveryControlHasANameAndEveryDockIsReached) {
    Editor editor;
    editor.window.files().showExample("village");
    QSet<QString> unnamed;
    for (const RecordPtr& record : Project(editor.bench.project()).children) {
        editor.bench.selection.select({record->id});
        const QString own = editor.bench.toolsFor(record->type()).workspace;
        emit editor.bench.workspaceWanted(own.isEmpty() ? "battle" : own);
        QCoreApplication::processEvents();
        for (QWidget* widget : editor.window.findChildren<QWidget*>()) {
            if (lacksAName(widget)) {
                unnamed << QString("%1 '%2' in %3")
                               .arg(widget->metaObject()->className(), widget->objectName(),
                                    widget->parent()->metaObject()->className());
            }
        }
    }
    ASSERT_TRUE(unnamed.isEmpty()) << qPrintable(unnamed.values().join('\n'));

    emit editor.bench.workspaceWanted("battle");
    QSet<QString> reached;
    for (int press = 0; press < 12; ++press) {
        editor.key(Qt::Key_F6);
        for (const QDockWidget* dock : editor.window.findChildren<QDockWidget*>()) {
            reached << (dock->isAncestorOf(QApplication::focusWidget()) ? dock->objectName()
                                                                        : QString());
        }
    }
    ASSERT_TRUE(reached.contains({"outlinerDock", "propertiesDock", "eventsDock"}))
        << qPrintable(reached.values().join(' '));

    auto* box = editor.window.findChild<QAbstractButton*>("show0");
    box->setFocus();
    const bool wasChecked = box->isChecked();
    editor.key(Qt::Key_Space);
    ASSERT_TRUE(box->isChecked() != wasChecked && !editor.bench.playhead.isPlaying());
    editor.key(Qt::Key_Escape);
    editor.key(Qt::Key_Space);
    ASSERT_TRUE(editor.bench.playhead.isPlaying());
}

TEST(Trust, TheWorkspaceChangesDuringOrJustAfterTheDragOfADock) {
    const WindowManager manager;
    for (const bool isDuring : {true, false}) {
        Editor editor;
        const auto* workspaces = editor.window.findChild<Workspaces*>();
        auto* outliner = editor.find<QDockWidget>("outlinerDock");
        const QPoint rightEdge = editor.window.mapToGlobal(QPoint(editor.window.width() - 20, 300));
        dragDock(*outliner, rightEdge, isDuring ? "key ctrl+2" : "", isDuring ? "" : "key ctrl+2");
        editor.waitUntil([&] { return workspaces->current().id == "unit"; });
        const QPoint battle = workspaces->mapToGlobal(workspaces->tabRect(0).center());
        xdotool(QString("mousemove %1 %2 click 1").arg(battle.x()).arg(battle.y()));
        editor.waitUntil([&] { return workspaces->current().id == "battle"; });
        ASSERT_TRUE(countPixels(editor.picture(), isRed) > 20);
        ASSERT_EQ(editor.window.dockWidgetArea(outliner), Qt::RightDockWidgetArea);
        QSettings().remove("layouts");
    }
}

TEST(Trust, AMonkeysWorkCanAllBeUndone) {
    const WindowManager manager;
    Editor editor;
    // Every kind of record, in a battle that is quick to fight again after each edit.
    Project start = editor.bench.project();
    start.frames.set(60);
    for (const char* example : {"turret", "locomotive", "house"}) {
        std::vector<RecordPtr> records = openExample(example).value().project.children;
        std::erase_if(records, [](const RecordPtr& record) { return record->type().single; });
        paste(start, payloadOf(records));
    }
    editor.bench.document.reset({start, {}});
    Monkey monkey(editor, qEnvironmentVariableIntValue("SANDTABLE_MONKEY_SEED"));
    for (int action = 0; action < 2000; ++action) {
        monkey.act();
    }
    monkey.finish();
    QUndoStack& history = editor.bench.document.history();
    ASSERT_TRUE(history.index() > 100) << qPrintable(QString::number(history.index()));
    ASSERT_TRUE(monkey.hasSeenPlayback());
    ASSERT_TRUE(monkey.hasFloatedADock());
    while (history.canUndo()) {
        editor.bench.document.undo();
    }
    ASSERT_TRUE(sameContent(editor.bench.project(), start));
    ASSERT_FALSE(editor.window.isWindowModified());
    editor.waitUntil([&] { return editor.bench.live.isCurrent(); });
}

} // namespace
} // namespace sandtable
