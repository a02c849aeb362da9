#pragma once

#include "app/window/main_window.h"
#include "editors/preview/preview.h"
#include "tests/support/fixtures.h"
#include "tests/support/pixels.h"
#include "viewport/viewport_window.h"

#include <gtest/gtest.h>

#include <QMessageBox>
#include <QModelIndex>
#include <QTest>

namespace sandtable {

using namespace app;
using namespace editors;
using namespace viewport;

/// Drives the real main window as a user would, and reads what it shows. An operation that cannot
/// be done throws, which fails the test.
class Editor {
public:
    /// Shows the window with the example `skirmish` open.
    Editor();

    /// Returns the visible widget with that object name.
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
    /// Opens the menu on the button of the action `button`, and clicks `action` in that menu.
    void choose(const QString& button, const QString& action);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the last row of that name in the outliner.
    void clickRecord(const QString& name, Qt::KeyboardModifiers modifiers = {});

    /// Clicks the last row of that name in the item view whose object name is `list`.
    void clickRow(const QString& list, const QString& name, Qt::KeyboardModifiers modifiers = {});
    QModelIndexList rowsNamed(const QString& list, const QString& name);

    /// Clicks a field of the form, replaces its text, and presses Enter.
    void type(const QString& field, const QString& text);

    /// Opens the drop-down of a field of the form, and clicks the row with that text.
    void pick(const QString& field, const QString& text);

    /// Presses a button that asks for a preset, and accepts the one with that key, or else the one
    /// that is offered. Returns the key of the one that was offered.
    QString pressAndPickPreset(const QString& action, const QString& preset = {});

    /// Presses on the timeline at the first of `frames`, and drags through the others.
    void scrub(const std::vector<int>& frames);

    /// Drags between two points of the battle's ground. `midway` runs before the button is
    /// released.
    void dragOn(glm::vec2 from, glm::vec2 to, const std::function<void()>& midway = {});
    /// Turns the mouse wheel until that point of the ground is in view.
    void zoomOutTo(glm::vec2 point);

    /// These two answer the next dialog that opens. Call them before the action that opens it.
    void willChooseFile(const QString& path);
    void willAnswer(QMessageBox::StandardButton button);
    /// Calls `handle` repeatedly with the open modal dialog, or null, until it returns true.
    void whenDialogOpens(const std::function<bool(QWidget*)>& handle);

    /// Processes events until the condition holds, for at most a minute, then activates the window.
    void waitUntil(const std::function<bool()>& condition);

    /// Returns the viewport's pixels from the screen, once the viewport is up to date and at rest.
    QImage picture();

    /// Saves a screenshot of the window, or of `dialog`, as the manual's image of that name. Does
    /// nothing unless SANDTABLE_UPDATE_DOCS is set.
    void saveScreenshot(const QString& name, QWidget* dialog = nullptr);

    /// Returns the current workspace's viewport.
    ViewportWindow& viewport();
    Preview& preview() { return *window.findChild<Preview*>(); }

    /// Returns the pixel of the viewport at which a point is drawn, once the view is at rest.
    QPoint pixelAt(glm::vec3 point);

    /// Returns the pixel of the viewport at which a unit's chest is drawn.
    QPoint pixelOf(UnitNumber unit);

    [[nodiscard]] const Frame& frame() const { return *bench.live.battleFrame().frame; }

    Workbench bench{formats()};
    MainWindow window{bench};
};

/// Whether two images are equal, but for the few pixels where two surfaces tie in depth and the
/// order of drawing decides.
bool looksLike(const QImage& one, const QImage& other);

/// Drags the mouse from a pixel by an offset. `midway` runs before the button is released.
void drag(QWindow& window, Qt::MouseButton button, QPoint from, QPoint by,
          const std::function<void()>& midway = {});

} // namespace sandtable
