#include "tests/gui/support/desktop.h"

#include "model/platform/processes.h"

#include <QDrag>
#include <QTest>
#include <QTimer>

namespace sandtable {

VirtualDisplay::VirtualDisplay() {
    endWithParent(m_process, ChildEnding::Asked);
    m_process.start(
        "Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x768x24"});
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead()) {
            throw std::runtime_error("Xvfb did not start");
        }
    }
    qputenv("DISPLAY", ':' + m_process.readLine().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
}

VirtualDisplay::~VirtualDisplay() {
    m_process.terminate();
    m_process.waitForFinished();
}

WindowManager::WindowManager() {
    m_process.start("openbox", {"--sm-disable", "--startup", "echo ready"});
    if (!m_process.waitForReadyRead()) {
        throw std::runtime_error("openbox did not start");
    }
}

WindowManager::~WindowManager() {
    m_process.terminate();
    m_process.waitForFinished();
}

void xdotool(const QString& commands) {
    QProcess tool;
    tool.start("xdotool", commands.split(' ', Qt::SkipEmptyParts));
    if (!tool.waitForStarted() ||
        !QTest::qWaitFor([&] { return tool.state() == QProcess::NotRunning; }, 60'000) ||
        tool.exitCode() != 0) {
        throw std::runtime_error("xdotool failed: " + commands.toStdString());
    }
    QTest::qWait(50);
}

void dragDock(const QDockWidget& dock, QPoint to, const QString& beforeDrop,
              const QString& afterDrop) {
    // A press that misses the title may drag a row instead, which would wait for ever for its drop.
    QTimer rescue;
    QObject::connect(&rescue, &QTimer::timeout, &QDrag::cancel);
    rescue.start(1000);

    const auto moveTo = [](QPoint point) {
        return QString(" mousemove %1 %2 ").arg(std::max(0, point.x())).arg(std::max(0, point.y()));
    };
    const QPoint from = dock.mapToGlobal(QPoint(dock.width() / 3, 8));
    xdotool(moveTo(from) + "mousedown 1");
    for (int quarter = 1; quarter <= 4; ++quarter) {
        xdotool(moveTo(from + (to - from) * quarter / 4));
    }
    if (!beforeDrop.isEmpty()) {
        xdotool(beforeDrop);
    }
    xdotool("mouseup 1 " + afterDrop);
}

} // namespace sandtable
