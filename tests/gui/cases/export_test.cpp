#include "editors/export/output_queue.h"
#include "model/document/export_preset.h"
#include "tests/gui/support/editor.h"
#include "tests/support/curves.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QSpinBox>
#include <QStatusBar>
#include <QTest>
#include <QToolButton>

// The Export and Render Video dialogs, driven through the real window.

namespace sandtable {
namespace {

void choose(QComboBox* box, int index) {
    box->setCurrentIndex(index);
    emit box->activated(index);
}

/// Goes through Render Video at the smallest size.
void render(Editor& editor, FrameRange frames, const QString& path) {
    editor.willChooseFile(path);
    editor.whenDialogOpens([frames](QWidget* dialog) {
        auto* sizes = dialog ? dialog->findChild<QComboBox*>("size") : nullptr;
        if (sizes) {
            choose(sizes, sizes->findData(360));
            dialog->findChild<QSpinBox*>("first")->setValue(frames.first);
            dialog->findChild<QSpinBox*>("last")->setValue(frames.last);
            QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                              Qt::LeftButton);
        }
        return sizes != nullptr;
    });
    editor.bench.findChild<QAction*>("exportVideo")->trigger();
}

TEST(Export, APresetIsEstimatedSavedExportedAndRepeated) {
    const Scratch folder;
    Editor editor;
    editor.bench.document.transact("Shorten", [](Project& project) { project.frames.set(40); });
    editor.picture();

    QString estimate;
    QString lacks;
    editor.whenDialogOpens([&](QWidget* dialog) {
        if (!dialog) {
            return false;
        }
        auto* format = dialog->findChild<QComboBox*>("format");
        if (format->currentData() != "vat") {
            choose(format, format->findData("vat"));
            choose(dialog->findChild<QComboBox*>("scope"), 1);
            QTest::keyClicks(dialog->findChild<QLineEdit*>("output"), folder.path("web"));
        }
        estimate = dialog->findChild<QLabel*>("forecast")->text();
        lacks = dialog->findChild<QLabel*>("lacks")->text();
        if (estimate.startsWith("Estimating")) {
            return false;
        }
        auto* name = dialog->findChild<QComboBox*>("preset");
        QTest::mouseClick(dialog->windowHandle(), Qt::LeftButton, {},
                          name->mapTo(dialog, QPoint(30, 10)));
        QTest::keyClicks(dialog->focusWidget(), "For the web");
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
        return true;
    });
    QSignalSpy announced(&editor.bench, &Workbench::announced);
    const auto hasExported = [&](int times) {
        return std::ranges::count_if(announced, [](const QVariantList& said) {
                   return said[0].toString().startsWith("Exported");
               }) == times;
    };
    editor.press("export");
    editor.waitUntil([&] { return hasExported(1); });
    ASSERT_TRUE(estimate.contains(QRegularExpression(R"(^About [\d.]+ MB)")))
        << qPrintable(estimate);
    ASSERT_TRUE(lacks.contains("ragdolls"));
    const auto manifest = [&] { return QJsonDocument::fromJson(folder.read("web/manifest.json")); };
    ASSERT_EQ(manifest()["frames"].toInt(), 41);

    const ExportPreset& preset = *editor.bench.project().all<ExportPreset>().at(0);
    ASSERT_EQ(preset.name, "For the web");
    ASSERT_EQ(*preset.format, "vat");
    ASSERT_EQ(preset.team->name, editor.bench.project().all<Team>().at(0)->name);

    // One key repeats it, for the battle as it now is.
    editor.bench.document.transact("Shorten", [](Project& project) { project.frames.set(20); });
    editor.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    editor.waitUntil([&] { return hasExported(2); });
    ASSERT_EQ(announced[announced.size() - 2][0].toString(), ""); // The first one's news had gone.
    ASSERT_EQ(manifest()["frames"].toInt(), 21);
}

TEST(Export, AVideoShowsTheUnsavedBattleOrSaysWhyNot) {
    const Scratch folder;
    Editor editor;
    editor.clickRecord("Red");
    editor.type("color", "#2f6fc8");
    const QSignalSpy announced(&editor.bench, &Workbench::announced);
    render(editor, {3, 4}, folder.path("take #2.png"));
    editor.waitUntil(
        [&] { return !announced.empty() && !announced.last()[0].toString().isEmpty(); });
    ASSERT_EQ(QDir(folder.path("")).entryList(QDir::Files),
              QStringList({"take #2-0003.png", "take #2-0004.png"}));
    const QImage picture(folder.path("take #2-0004.png"));
    ASSERT_EQ(picture.size(), QSize(640, 360));
    ASSERT_EQ(countPixels(picture, isRed), 0);
    ASSERT_TRUE(countPixels(picture, isBlue) > 50);

    const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
    qputenv("PATH", folder.path("no ffmpeg").toUtf8());
    render(editor, {3, 4}, folder.path("film.mp4"));
    editor.waitUntil([&] { return !editor.window.findChild<OutputQueue*>()->unread().empty(); });
    ASSERT_EQ(QApplication::activeModalWidget(), nullptr);
    QString complaint;
    editor.whenDialogOpens([&](QWidget* dialog) {
        auto* box = qobject_cast<QMessageBox*>(dialog);
        complaint = box ? box->text() : QString();
        return box && box->close();
    });
    editor.press("openOutcome");
    ASSERT_TRUE(complaint.contains("install ffmpeg")) << qPrintable(complaint);
    ASSERT_FALSE(QFileInfo::exists(folder.path("film.mp4")));
}

TEST(Export, JobsQueueWhileEditingGoesOnAndEachCanBeCancelled) {
    const Scratch folder;
    Editor editor;
    editor.bench.document.transact("Spoil", [](Project& project) {
        project = with(with(project, "frames", "300"), "placement/#0/team", "Nobody");
    });
    editor.waitUntil([&] { return hasErrors(editor.bench.problems()); });
    editor.willAnswer(QMessageBox::Yes);
    render(editor, {0, 300}, folder.path("shot.png"));
    for (const char* name : {"dropped.png", "later.png"}) {
        editor.willAnswer(QMessageBox::Yes);
        render(editor, {0, 0}, folder.path(name));
    }
    editor.waitUntil([&] { return editor.find<QProgressBar>("queueProgress")->value() > 0; });
    ASSERT_EQ(QApplication::activeModalWidget(), nullptr);
    editor.clickRecord("Blue");
    editor.type("color", "#d0452f"); // The jobs keep the project as it was.

    auto* waiting = editor.find<QToolButton>("waitingJobs");
    ASSERT_EQ(waiting->text(), "2 waiting");
    waiting->menu()->actions().front()->trigger();
    editor.waitUntil([&] { return waiting->text() == "1 waiting"; });
    editor.whenDialogOpens([](QWidget* dialog) { return dialog && dialog->close(); });
    ASSERT_FALSE(editor.window.close());

    const QSignalSpy announced(&editor.bench, &Workbench::announced);
    editor.waitUntil([] { return true; });
    editor.press("cancelOutput");
    editor.waitUntil([&] { return editor.window.findChild<OutputQueue*>()->jobs().empty(); });
    ASSERT_EQ(announced.first()[0].toString(), "Cancelled.");
    ASSERT_FALSE(QFileInfo::exists(folder.path("dropped.png")));
    ASSERT_GT(countPixels(QImage(folder.path("later.png")), isBlue), 50);

    const QStringList kept = QDir(folder.path("")).entryList(QDir::Files);
    ASSERT_TRUE(kept.contains("shot-0000.png"));
    ASSERT_FALSE(kept.contains("shot-0300.png"));
    ASSERT_FALSE(QImage(folder.path(kept.last())).isNull());
}

} // namespace
} // namespace sandtable
