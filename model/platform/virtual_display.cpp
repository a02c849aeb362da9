#include "model/platform/virtual_display.h"

#include "model/platform/processes.h"

namespace sandtable {
namespace {

class Xvfb : public QProcess {
public:
    Xvfb() {
        endWithParent(*this, ChildEnding::Asked);
        start("Xvfb",
              {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "64x64x24"});
    }
    ~Xvfb() override {
        terminate();
        waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Xvfb)

    /// Waits until the server is ready and returns its display name, or nothing if it did not
    /// start.
    QByteArray display() {
        while (!canReadLine() && waitForReadyRead()) {
        }
        return canReadLine() ? ':' + readLine().trimmed() : QByteArray();
    }
};

} // namespace

std::unique_ptr<QProcess> startVirtualDisplay() {
    auto server = std::make_unique<Xvfb>();
    const QByteArray display = server->display();
    if (display.isEmpty()) {
        return nullptr;
    }
    qputenv("DISPLAY", display);
    qputenv("QT_QPA_PLATFORM", "xcb");
    return server;
}

} // namespace sandtable
