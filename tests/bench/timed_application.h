#pragma once

#include "tests/bench/timing.h"

#include <QApplication>
#include <QThread>

namespace sandtable {

/// Tells how long the interface thread spends on each event that reaches it from outside.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    static TimedApplication& get() { return *static_cast<TimedApplication*>(instance()); }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || !onEvent || m_isInEvent) {
            return QApplication::notify(receiver, event);
        }
        m_isInEvent = true;
        const QEvent::Type type = event->type();
        bool result = false;
        const double milliseconds =
            millisecondsFor([&] { result = QApplication::notify(receiver, event); });
        m_isInEvent = false;
        onEvent(receiver, type, milliseconds);
        return result;
    }

    /// The receiver may be gone.
    std::function<void(const QObject* receiver, QEvent::Type type, double milliseconds)> onEvent;

private:
    bool m_isInEvent = false;
};

} // namespace sandtable
