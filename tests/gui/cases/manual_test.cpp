#include "editors/structures/structure_editor_state.h"
#include "model/core/language.h"
#include "model/document/record_path.h"
#include "tests/gui/support/editor.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QLabel>
#include <QScreen>
#include <QSettings>

// Each workspace as the manual shows it, in the language that SANDTABLE_TEST_LANGUAGE names.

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

TEST(Manual, TheWindowOpensNoLargerThanTheScreen) {
    QSettings().clear();
    Workbench bench(formats());
    MainWindow window(bench);
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&window));
    ASSERT_EQ(window.size(), window.screen()->availableSize());
    ASSERT_EQ(window.minimumSize().expandedTo(roomAt150), roomAt150);
}

struct Page {
    const char* name;
    QString example;
    QString workspace;
    QString selected;
    bool isInManual = true;
};

void PrintTo(const Page& page, std::ostream* stream) {
    *stream << page.name;
}

class ManualPage : public testing::TestWithParam<Page> {};

INSTANTIATE_TEST_SUITE_P(
    Each, ManualPage,
    testing::Values(Page{"editor", "village", "battle", "camera/Assault"},
                    Page{"unit", "skirmish", "unit", "unit/Swordsman"},
                    Page{"curves", "locomotive", "curves", "curveSet/locomotive/curve/Needle"},
                    Page{"chains", "turret", "chains", "chainSet/DEPOT"},
                    Page{"chainsWithoutARole", "village", "chains", "chainSet/Tank", false},
                    Page{"structure", "house", "structure", "structure/house"}));

TEST_P(ManualPage, NothingIsClippedOnASmallScreen) {
    const QString& workspace = GetParam().workspace;
    Editor editor;
    editor.window.files().showExample(GetParam().example);
    editor.picture();
    editor.bench.selection.select(
        {resolvePath(editor.bench.project(), GetParam().selected)->record->id});
    emit editor.bench.workspaceWanted(workspace);
    editor.picture();
    if (workspace == "battle") {
        editor.bench.playhead.seek(800);
        editor.key(Qt::Key_V);
        editor.picture();
    } else if (workspace == "curves") {
        editor.key(Qt::Key_F);
    } else if (workspace == "structure") {
        StructureEditorState& state = *editor.window.findChild<StructureEditorState*>();
        state.knockOut(state.supports()->flat.find("f1c3").value());
        editor.waitUntil([&] { return state.seconds() > 2 || !state.playhead.isPlaying(); });
    }
    if (languageInUse() == "en" && GetParam().isInManual) {
        editor.saveScreenshot(GetParam().name);
    }

    QStringList clipped;
    for (QDockWidget* dock : editor.window.findChildren<QDockWidget*>()) {
        dock->raise();
        QTest::qWait(20);
        clipped += clippedIn(editor.window);
    }
    clipped.removeDuplicates();
    ASSERT_TRUE(clipped.isEmpty()) << qPrintable(clipped.join("; "));
    ASSERT_EQ(editor.window.size(), QSize(1366, 768));
    ASSERT_EQ(editor.window.minimumSize().expandedTo(roomAt150), roomAt150);
}

} // namespace
} // namespace sandtable
