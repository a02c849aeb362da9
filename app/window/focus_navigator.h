#pragma once

#include <QObject>

class QMainWindow;

namespace sandtable::app {

/// Lets the user move through the window without a mouse. From a press of Tab or a move to the next
/// dock, until Esc or a click, Space and the arrows work the control in focus and not the playhead.
class FocusNavigator : public QObject {
public:
    explicit FocusNavigator(QMainWindow* window);

    void focusNextDock();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QMainWindow* m_window;
    bool m_isNavigating = false;
};

} // namespace sandtable::app
