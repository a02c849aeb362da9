#include "app/window/focus_navigator.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>

namespace sandtable::app {

FocusNavigator::FocusNavigator(QMainWindow* window) : QObject(window), m_window(window) {
    qApp->installEventFilter(this);
}

void FocusNavigator::focusNextDock() {
    QList<QDockWidget*> docks = m_window->findChildren<QDockWidget*>();
    // Sort, because raising a dock changes its place among the window's children.
    std::ranges::sort(docks, {}, [this](QDockWidget* dock) {
        return std::pair(m_window->dockWidgetArea(dock), dock->objectName());
    });
    const QWidget* focused = QApplication::focusWidget();
    const auto holder = std::ranges::find_if(
        docks, [&](const QDockWidget* dock) { return focused && dock->isAncestorOf(focused); });
    const qsizetype start = holder == docks.end() ? 0 : holder - docks.begin() + 1;
    for (qsizetype step = 0; step < docks.size(); ++step) {
        QDockWidget* dock = docks[(start + step) % docks.size()];
        for (QWidget* widget : dock->widget()->findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->isEnabled() &&
                (widget->focusPolicy() & Qt::TabFocus) != 0) {
                dock->raise();
                dock->activateWindow();
                widget->setFocus(Qt::TabFocusReason);
                m_isNavigating = true;
                return;
            }
        }
    }
}

bool FocusNavigator::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        m_isNavigating = false;
    } else if (event->type() == QEvent::ShortcutOverride &&
               watched == QApplication::focusWidget()) {
        static const QList<int> controlKeys{Qt::Key_Space, Qt::Key_Left, Qt::Key_Right,
                                            Qt::Key_Home, Qt::Key_End};
        const int key = static_cast<const QKeyEvent*>(event)->key();
        m_isNavigating = key == Qt::Key_Tab || key == Qt::Key_Backtab ||
                         (m_isNavigating && key != Qt::Key_Escape);
        if (m_isNavigating && controlKeys.contains(key) && !watched->inherits("QWindowContainer")) {
            event->accept();
            return true;
        }
    }
    return false;
}

} // namespace sandtable::app
