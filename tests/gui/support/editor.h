#pragma once

#include "app/window/main_window.h"
#include "editors/preview/preview.h"
#include "tests/support/fixtures.h"
#include "tests/support/pixels.h"
#include "viewport/viewport_window.h"

#include <gtest/gtest.h>

#include <QMessageBox>
#include <QTest>

namespace sandtable {

using namespace app;
using namespace editors;
using namespace viewport;

/// The real window, and a user's hands and eyes. What cannot be done throws, and fails the test.
class Editor {
public:
    /// With the example `skirmish` open.
    Editor();

    /// The visible widget of that object name.
    template <class W = QWidget> W* find(const QString& name) {
        for (W* widget : window.findChildren<W*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        throw std::runtime_error("nothing visible is named " + name.toStdString());
    }

    /// Clicks the button of the action with that id.
    void press(const QString& action);
    /// Opens the menu of one action's button, and clicks the other action in it.
    void choose(const QString& button, const QString& action);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the last row of that name in the outliner.
    void clickRecord(const QString& name, Qt::KeyboardModifiers modifiers = {});

    void clickRow(const QString& list, const QString& name, Qt::KeyboardModifiers modifiers = {});
    /// Clicks a field of the form, replaces its text, and presses Enter.
    void type(const QString& field, const QString& text);

    /// Presses on the timeline at the first frame, and drags through the others.
    void scrub(const std::vector<int>& frames);

    /// Drags between two points of the battle's ground.
    void dragOn(glm::vec2 from, glm::vec2 to, const std::function<void()>& midway = {});
    /// Turns the wheel until that point of the ground is in view.
    void zoomOutTo(glm::vec2 point);

    /// Each deals with the next dialog that opens, which the following action must bring up.
    void willChooseFile(const QString& path);
    void willAnswer(QMessageBox::StandardButton button);
    /// `handle` is given the open dialog or null, until it returns true.
    void whenDialogOpens(const std::function<bool(QWidget*)>& handle);

    void waitUntil(const std::function<bool()>& condition);

    /// The viewport's pixels on the screen, once it has caught up and come to rest.
    QImage picture();

    /// Renews the manual's picture of that name, if SANDTABLE_UPDATE_DOCS is set.
    void photograph(const QString& name, QWidget* dialog = nullptr);

    /// That of the current workspace.
    ViewportWindow& viewport();
    Preview& preview() { return *window.findChild<Preview*>(); }

    /// Where a unit's chest is in the viewport.
    QPoint pixelOf(UnitNumber unit);

    [[nodiscard]] const Frame& frame() const { return *bench.live.battleFrame().frame; }

    Workbench bench{formats()};
    MainWindow window{bench};
};

/// The same, but for the few pixels where two surfaces tie in depth and the order of drawing
/// decides.
bool looksLike(const QImage& one, const QImage& other);

void drag(QWindow& window, Qt::MouseButton button, QPoint from, QPoint by,
          const std::function<void()>& midway = {});

} // namespace sandtable
