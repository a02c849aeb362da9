#include "app/window/preferences.h"
#include "app/window/welcome.h"
#include "app/window/welcome_tasks.h"
#include "app/window/workspaces.h"
#include "editors/takes/take_comparison.h"
#include "model/core/language.h"
#include "model/curves/curve_set.h"
#include "tests/gui/support/desktop.h"
#include "tests/gui/support/editor.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>

// Starting out: the Welcome dialog, the language and the keyboard.

namespace sandtable {
namespace {

void chooseTask(Editor& editor, const QString& title) {
    showWelcome(editor.bench, editor.window.files(), &editor.window);
    ASSERT_TRUE(QTest::qWaitForWindowExposed(editor.find("welcome")));
    editor.clickRow("tasks", title);
}

TEST(Welcome, EveryExampleIsOfferedWithAPicture) {
    QStringList offered;
    for (const WelcomeTask& task : welcomeTasks()) {
        for (const WelcomeTask::Example& example : task.examples) {
            offered << example.name;
            EXPECT_EQ(QImage(":/examples/pictures/" + example.name + ".jpg").size(),
                      QSize(400, 240));
        }
    }
    offered.sort();
    offered.removeDuplicates();
    ASSERT_EQ(offered, exampleNames());
}

TEST(Welcome, AnExampleOpensInItsWorkspace) {
    Editor editor;
    chooseTask(editor, "Make a building fall");
    editor.clickRow("examples", editor.find<QListWidget>("examples")->item(0)->text());
    editor.waitUntil([&] {
        return editor.window.windowFilePath() == "house" &&
               !editor.window.findChild<QDialog*>("welcome");
    });
    ASSERT_EQ(editor.window.findChild<Workspaces*>()->current().id, "structure");
}

TEST(Welcome, AModelIsSetUpForTheTask) {
    const Scratch folder;
    Editor editor;
    chooseTask(editor, "Make parts move");
    editor.willChooseFile(
        folder.write("engine.glb", readFile(":/examples/locomotive.glb").value()));
    for (QPushButton* button : editor.find("welcome")->findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text().contains("Model")) {
            button->click();
        }
    }
    editor.waitUntil([&] { return !editor.bench.project().all<CurveSet>().empty(); });
    ASSERT_EQ(editor.bench.project().all<CurveSet>().front()->model->name, "engine");
    ASSERT_TRUE(editor.bench.project().all<Placement>().empty());
    ASSERT_EQ(editor.window.findChild<Workspaces*>()->current().id, "curves");
}

TEST(Language, ChangesWithoutLosingWorkOrHistory) {
    std::optional<Handover> work;
    {
        Editor editor;
        editor.window.findChild<QAction*>("keepTake")->trigger();
        editor.press("addTeam");
        editor.picture();
        editor.viewport().setViewpoint({glm::vec3(0), 33, 44, 17, 40});
        editor.whenDialogOpens([](QWidget* dialog) {
            if (auto* languages = dialog ? dialog->findChild<QComboBox*>("language") : nullptr) {
                languages->setCurrentIndex(languages->findData("ru"));
            }
            return dialog != nullptr;
        });
        editor.window.findChild<QAction*>("preferences")->trigger();
        ASSERT_FALSE(editor.window.isVisible());
        work = editor.window.handover();
    }
    useLanguage(chosenLanguage());
    FormatRegistry russian;
    ASSERT_TRUE(russian.loadPlugins(pluginFolder()).empty());
    Workbench bench(russian);
    MainWindow window(bench);
    window.show();
    ASSERT_TRUE(QTest::qWaitFor([&] { return bench.live.isCurrent(); }, 30'000));
    window.takeOver(work.value());
    emit bench.live.frameChanged(); // The empty project's frame may arrive as late as this.
    EXPECT_NE(window.findChild<TakeComparison*>()->take(), nullptr);
    ASSERT_TRUE(QTest::qWaitFor([&] { return bench.live.isCurrent(); }, 30'000));
    const auto& camera = window.findChild<Workspaces*>()->current().view->viewport()->camera();
    EXPECT_EQ(std::tuple(camera.heading, camera.pitch, camera.viewpoint().distance),
              std::tuple(33, 44, 17));
    EXPECT_EQ(window.findChild<QMenuBar*>()->actions().front()->iconText(), "Файл");
    EXPECT_EQ(bench.selected().at(0)->type().label, "Сторона");
    EXPECT_EQ(CurveSet::recordType().field("module")->label, "Модуль");
    EXPECT_TRUE(window.isWindowModified());
    EXPECT_EQ(bench.project().all<Team>().size(), 3U);
    bench.document.undo();
    EXPECT_EQ(bench.project().all<Team>().size(), 2U);
    bench.document.undo();
    EXPECT_FALSE(window.isWindowModified());
}

TEST(Keyboard, ShortcutsWorkWithRussianAsTheOnlyLayout) {
    const WindowManager manager;
    Editor editor;
    xdotool("key 50"); // X gives the test's keyboard its layout at its first key, which is Shift.
    ASSERT_EQ(QProcess::execute("setxkbmap", {"ru"}), 0);
    editor.press("addTeam");
    // The numbers are the keys' codes: Ctrl is 37, Z is 52, and T is 28.
    xdotool("key 37+52");
    editor.waitUntil([&] { return editor.bench.project().all<Team>().size() == 2; });
    xdotool("key 28");
    editor.waitUntil([&] { return editor.window.findChild<QAction*>("topView")->isChecked(); });
    editor.find("filter")->setFocus();
    xdotool("key 28");
    editor.waitUntil([&] { return editor.find("filter")->property("text") == "е"; });
}

} // namespace
} // namespace sandtable
