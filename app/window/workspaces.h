#pragma once

#include "editors/common/view.h"

#include <QTabBar>
#include <QTimer>

class QDockWidget;
class QMainWindow;
class QStackedWidget;

namespace sandtable::app {

/// A view with its playback, and a remembered layout of the docks round it.
struct Workspace {
    QString id; ///< Stable.
    QString title;
    editors::View* view;
    QList<QAction*> playback;
    QByteArray defaultLayout;

    QList<QDockWidget*> inFront; ///< In the default layout, of the docks that share their places.
    QWidget* middle = nullptr;   ///< If the view lies in a dock instead.
};

/// The tabs that choose the workspace. Its view or its middle becomes the window's central widget.
class Workspaces : public QTabBar {
    Q_OBJECT

public:
    explicit Workspaces(QMainWindow* window);

    void add(const Workspace& workspace);
    /// This and `resetLayout` wait while the user drags a dock or the edge of one.
    void enter(const QString& id);
    [[nodiscard]] const Workspace& current() const { return m_workspaces[m_entered.value_or(0)]; }

    /// Of them all.
    [[nodiscard]] QList<QAction*> playbackActions() const;

    void resetLayout();
    /// Keeps the current one's layout for the next time.
    void rememberLayout() const;

signals:
    void entered();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns whether it has put the change off until the end of a drag.
    bool putsOff(const std::function<void()>& change);
    void hideDocks();

    QMainWindow* m_window;
    QStackedWidget* m_views;
    std::vector<Workspace> m_workspaces;
    std::optional<int> m_entered;
    bool m_isLayoutGrabbed =
        false; ///< The last press of the mouse went to a dock or to the window.
    std::function<void()> m_afterDrag;
    QTimer m_dragPoll;
};

} // namespace sandtable::app
