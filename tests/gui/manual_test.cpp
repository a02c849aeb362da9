#include "tests/gui/manual_test.h"

#include "editors/structures/structure_desk.h"
#include "model/core/language.h"
#include "model/document/record_path.h"
#include "tests/gui/support/editor.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QLabel>
#include <QScreen>
#include <QSettings>

namespace sandtable {
namespace {

/// What a title bar and a task bar leave of 1920 x 1080 at 150%.
constexpr QSize roomAt150(1280, 660);

/// Buttons and one-line labels that are narrower than their text, or cut off at a side, wrapped
/// labels that are too low for it, and tool bars that overflow.
QStringList clippedIn(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool hasText = (label && !label->wordWrap() && !label->text().isEmpty()) ||
                             qobject_cast<const QAbstractButton*>(widget);
        const QRect shown = widget->visibleRegion().boundingRect();
        const int needed = std::min(widget->minimumSizeHint().width(), widget->maximumWidth());
        const QString text = widget->property("text").toString();
        const bool mayElide = widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
        if (hasText && !text.isEmpty() && !mayElide && !shown.isEmpty() && shown.width() < needed) {
            texts << QString("%1 (%2 of %3)").arg(text).arg(shown.width()).arg(needed);
        }
        if (label && label->wordWrap() && !text.isEmpty() && !shown.isEmpty() &&
            label->height() < label->heightForWidth(label->width())) {
            texts << text + " (too low)";
        }
    }
    for (const QWidget* more : window.findChildren<QWidget*>("qt_toolbar_ext_button")) {
        texts += more->visibleRegion().isEmpty()
                     ? QStringList()
                     : QStringList("the end of the bar " + more->parent()->objectName());
    }
    return texts;
}

} // namespace

void ManualTest::initTestCase() {
    useLanguage(qEnvironmentVariable("SANDTABLE_TEST_LANGUAGE", "en"));
}

void ManualTest::theWindowOpensNoLargerThanTheScreen() {
    QSettings().clear();
    Workbench bench(formats());
    MainWindow window(bench);
    window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&window));
    QCOMPARE(window.size(), window.screen()->availableSize());
    QCOMPARE(window.minimumSize().expandedTo(roomAt150), roomAt150);
}

void ManualTest::nothingIsClippedOnASmallScreen_data() {
    QTest::addColumn<QString>("example");
    QTest::addColumn<QString>("workspace");
    QTest::addColumn<QString>("selected");
    QTest::newRow("editor") << "village"
                            << "battle"
                            << "camera/Assault";
    QTest::newRow("unit") << "skirmish"
                          << "unit"
                          << "unit/Swordsman";
    QTest::newRow("curves") << "locomotive"
                            << "curves"
                            << "curveSet/locomotive/curve/Needle";
    QTest::newRow("chains") << "turret"
                            << "chains"
                            << "chainSet/DEPOT";
    QTest::newRow("chains, without a role") << "village"
                                            << "chains"
                                            << "chainSet/Tank";
    QTest::newRow("structure") << "house"
                               << "structure"
                               << "structure/house";
}

void ManualTest::nothingIsClippedOnASmallScreen() {
    QFETCH(QString, example);
    QFETCH(QString, workspace);
    QFETCH(QString, selected);
    Editor editor;
    editor.window.files().showExample(example);
    editor.picture();
    editor.bench.selection.select({resolvePath(editor.bench.project(), selected)->record->id});
    emit editor.bench.workspaceWanted(workspace);
    editor.picture();
    if (workspace == "battle") {
        editor.bench.playhead.seek(800);
        editor.key(Qt::Key_V);
    } else if (workspace == "curves") {
        editor.key(Qt::Key_F);
    } else if (workspace == "structure") {
        StructureDesk& desk = *editor.window.findChild<StructureDesk*>();
        desk.knockOut(desk.supports()->framework.find("f1c3").value());
        editor.waitUntil([&] { return desk.seconds() > 2 || !desk.playhead.isPlaying(); });
    }
    // The manual shows no variants.
    if (const QString name = QTest::currentDataTag();
        languageInUse() == "en" && !name.contains(',')) {
        editor.photograph(QTest::currentDataTag());
    }

    QStringList clipped;
    for (QDockWidget* dock : editor.window.findChildren<QDockWidget*>()) {
        dock->raise();
        QTest::qWait(20);
        clipped += clippedIn(editor.window);
    }
    clipped.removeDuplicates();
    QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join("; ")));
    QCOMPARE(editor.window.size(), QSize(1366, 768));
    QCOMPARE(editor.window.minimumSize().expandedTo(roomAt150), roomAt150);
}

} // namespace sandtable

int main(int argc, char* argv[]) {
    return sandtable::runWindowTest(sandtable::ManualTest(), argc, argv);
}
