#pragma once

#include <QDockWidget>
#include <QProcess>

// A desktop as users have it. Docks float and drop only under a window manager, and only by a real
// pointer.
namespace sandtable {

/// An Xvfb of 1366 by 768 pixels, which this process and its children use while it lives.
class VirtualDisplay {
public:
    VirtualDisplay();
    ~VirtualDisplay();
    Q_DISABLE_COPY_MOVE(VirtualDisplay)

private:
    QProcess m_process;
};

/// Openbox, on the test's display, for as long as this lives.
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

/// Drags a dock by its title to that point of the screen. Further commands for xdotool follow
/// before the drop, and straight after it.
void dragDock(const QDockWidget& dock, QPoint to, const QString& beforeDrop = {},
              const QString& afterDrop = {});

} // namespace sandtable
