#include "app/cli/display.h"

#include "app/cli/console.h"
#include "model/core/text.h"
#include "model/platform/processes.h"

namespace sandtable::app::cli {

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

/// Makes an unreachable display end the program as bad input. Qt would otherwise abort.
void exitInsteadOfAborting() {
    static const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (type == QtFatalMsg && message.contains("platform plugin")) {
                report({{.message = Text::tr("the display cannot be opened; check DISPLAY")}});
                std::_Exit(static_cast<int>(ExitCode::BadInput));
            }
            usual(type, context, message);
        });
}

} // namespace

std::unique_ptr<QProcess> provideDisplay(Needs needs) {
    if (needs == Needs::Nothing) {
        return nullptr;
    }
    exitInsteadOfAborting();
    if (hasDisplay()) {
        return nullptr;
    }
    if (needs == Needs::Desktop) {
        badInput(
            Text::tr("the editor needs a display; run it on a desktop, or see sandtable --help "
                     "for the commands that need none"));
    }
    auto server = std::make_unique<Xvfb>();
    const QByteArray display = server->display();
    if (display.isEmpty()) {
        badInput(Text::tr("there is no display, and Xvfb could not be started; install it (on "
                          "Debian: apt-get install xvfb)"));
    }
    qputenv("DISPLAY", display);
    qputenv("QT_QPA_PLATFORM", "xcb");
    return server;
}

} // namespace sandtable::app::cli
