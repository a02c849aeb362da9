#pragma once

#include <QDockWidget>
#include <QProcess>

// A real X desktop for the tests. Docks can be floated and dropped only under a window manager, and
// only with a real pointer.
namespace sandtable {

/// An Xvfb display of 1366 by 768 pixels, which this process and its children use while this object
/// lives.
class VirtualDisplay {
public:
    VirtualDisplay();
    ~VirtualDisplay();
    Q_DISABLE_COPY_MOVE(VirtualDisplay)

private:
    QProcess m_process;
};

/// Runs Openbox on the test's display for as long as this object lives.
class WindowManager {
public:
    WindowManager();
    ~WindowManager();
    Q_DISABLE_COPY_MOVE(WindowManager)

private:
    QProcess m_process;
};

/// Has xdotool carry out its commands, while the window goes on taking events.
void xdotool(const QString& commands);

/// Drags a dock by its title to a point on the screen. `beforeDrop` and `afterDrop` are further
/// xdotool commands, run just before and just after the button is released.
void dragDock(const QDockWidget& dock, QPoint to, const QString& beforeDrop = {},
              const QString& afterDrop = {});

} // namespace sandtable
