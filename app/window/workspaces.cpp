#include "app/window/workspaces.h"

#include "editors/common/widgets/widgets.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSettings>
#include <QStackedWidget>

namespace sandtable::app {
namespace {

QString layoutKey(const Workspace& workspace) {
    return "layouts/" + workspace.id;
}

} // namespace

Workspaces::Workspaces(QMainWindow* window) : m_window(window), m_views(new QStackedWidget) {
    setObjectName("workspaces");
    setFocusPolicy(Qt::NoFocus);
    setExpanding(false);
    setUsesScrollButtons(false);
    window->setCentralWidget(m_views);
    // From the start of a drag to the end of its animation, Qt holds a copy of the layout whose
    // items `restoreState` would delete.
    window->setAnimated(false);
    window->installEventFilter(this);
    m_dragPoll.setInterval(30);
    connect(&m_dragPoll, &QTimer::timeout, this, [this] {
        m_dragPoll.stop();
        std::exchange(m_afterDrag, {})();
    });
    connect(this, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0) {
            enter(m_workspaces[index].id);
        }
    });
}

void Workspaces::add(const Workspace& workspace) {
    m_workspaces.push_back(workspace);
    for (QDockWidget* dock : m_window->findChildren<QDockWidget*>()) {
        dock->installEventFilter(this);
    }
    m_views->addWidget(workspace.centre ? workspace.centre : workspace.view);
    const int index = addTab(workspace.title);
    const QByteArray id = "workspace-" + workspace.id.toUtf8();
    QAction* shortcut = editors::makeAction(this,
                                            {id.constData(),
                                             tr("%1 Workspace").arg(workspace.title),
                                             {},
                                             Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)},
                                            [this, id = workspace.id] { enter(id); });
    m_window->addAction(shortcut);
    setTabToolTip(index, shortcut->shortcut().toString(QKeySequence::NativeText));
}

void Workspaces::enter(const QString& id) {
    const std::optional<int> index =
        indexOf(m_workspaces, [&](const Workspace& each) { return each.id == id; });
    if (!index || deferIfDragging([this, id] { enter(id); }) || index == m_entered) {
        return;
    }
    if (m_entered) {
        rememberLayout();
    }
    m_entered = index;
    setCurrentIndex(*index);
    m_views->setCurrentIndex(*index);
    hideDocks(); // Restoring a layout leaves alone the docks that it does not list.
    if (!m_window->restoreState(QSettings().value(layoutKey(current())).toByteArray())) {
        resetLayout();
    }
    // Qt has passed the focus on from a hidden widget to an arbitrary field.
    if (QWidget* focused = m_window->focusWidget()) {
        focused->clearFocus();
    }
    emit entered();
}

QList<QAction*> Workspaces::playbackActions() const {
    QList<QAction*> actions;
    for (const Workspace& workspace : m_workspaces) {
        actions += workspace.playback;
    }
    return actions;
}

bool Workspaces::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress ||
        event->type() == QEvent::NonClientAreaMouseButtonPress) {
        m_isLayoutGrabbed = true;
    } else if (event->type() == QEvent::MouseButtonRelease) {
        m_isLayoutGrabbed = QApplication::mouseButtons().testFlag(Qt::LeftButton);
    }
    return QTabBar::eventFilter(watched, event);
}

bool Workspaces::deferIfDragging(const std::function<void()>& change) {
    m_isLayoutGrabbed = m_isLayoutGrabbed && QApplication::mouseButtons().testFlag(Qt::LeftButton);
    if (!m_isLayoutGrabbed) {
        m_dragPoll.stop();
        return false;
    }
    m_afterDrag = change;
    m_dragPoll.start();
    return true;
}

void Workspaces::hideDocks() {
    for (QDockWidget* dock : m_window->findChildren<QDockWidget*>()) {
        dock->hide();
    }
}

void Workspaces::resetLayout() {
    if (deferIfDragging([this] { resetLayout(); })) {
        return;
    }
    hideDocks();
    m_window->restoreState(current().defaultLayout);
    m_window->layout()->activate();
    for (QDockWidget* dock : current().inFront) {
        dock->raise();
    }
}

void Workspaces::rememberLayout() const {
    QSettings().setValue(layoutKey(current()), m_window->saveState());
}

} // namespace sandtable::app
