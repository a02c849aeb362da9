#pragma once

#include "editors/common/view/view.h"

#include <QTabBar>
#include <QTimer>

class QDockWidget;
class QMainWindow;
class QStackedWidget;

namespace sandtable::app {

/// A 3D view with its playback actions, and a remembered layout of the docks round it.
struct Workspace {
    QString id; ///< Saved layouts and shortcuts refer to it.
    QString title;
    editors::View* view;
    QList<QAction*> playback;
    QByteArray defaultLayout;

    QList<QDockWidget*> inFront; ///< The docks whose tabs are current in the default layout.
    QWidget* centre = nullptr;   ///< The central widget, if the view is in a dock instead.
};

/// The tabs that choose the workspace, and with it the window's central widget and dock layout.
class Workspaces : public QTabBar {
    Q_OBJECT

public:
    explicit Workspaces(QMainWindow* window);

    void add(const Workspace& workspace);
    /// Switches to the workspace. Like `resetLayout`, it waits while the user drags a dock or a
    /// dock's edge.
    void enter(const QString& id);
    [[nodiscard]] const Workspace& current() const { return m_workspaces[m_entered.value_or(0)]; }

    /// Returns the playback actions of all workspaces.
    [[nodiscard]] QList<QAction*> playbackActions() const;

    void resetLayout();
    /// Saves the current workspace's layout in the settings.
    void rememberLayout() const;

signals:
    void entered();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// If a dock is being dragged, schedules `change` for the end of the drag and returns true.
    bool deferIfDragging(const std::function<void()>& change);
    void hideDocks();

    QMainWindow* m_window;
    QStackedWidget* m_views;
    std::vector<Workspace> m_workspaces;
    std::optional<int> m_entered;
    /// Whether the last press of the mouse went to a dock or to the window.
    bool m_isLayoutGrabbed = false;
    std::function<void()> m_afterDrag;
    QTimer m_dragPoll;
};

} // namespace sandtable::app
