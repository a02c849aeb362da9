#pragma once

#include "tests/bench/timing.h"

#include <QApplication>
#include <QThread>

namespace sandtable {

/// An application that reports to `onEvent` how long the interface thread spends on each event.
/// Nested events count towards the outermost one.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    static TimedApplication& get() { return *static_cast<TimedApplication*>(instance()); }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || !onEvent || m_isInEvent) {
            return QApplication::notify(receiver, event);
        }
        m_isInEvent = true;

        bool result = false;
        const double milliseconds =
            millisecondsFor([&] { result = QApplication::notify(receiver, event); });
        m_isInEvent = false;
        onEvent(milliseconds);
        return result;
    }

    std::function<void(double milliseconds)> onEvent;

private:
    bool m_isInEvent = false;
};

} // namespace sandtable
