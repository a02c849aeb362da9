#pragma once

#include <QObject>

class QMainWindow;

namespace sandtable {

/// Getting about without a mouse. From a press of Tab or a move to the next dock, until Esc or a
/// click, Space and the arrows work the control in focus, and not the playhead.
class KeyboardTour : public QObject {
public:
    explicit KeyboardTour(QMainWindow* window);

    void focusNextDock();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QMainWindow* m_window;
    bool m_isUnderWay = false;
};

} // namespace sandtable
