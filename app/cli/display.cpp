#include "app/cli/display.h"

#include "app/cli/console.h"
#include "model/core/text.h"
#include "model/platform/processes.h"
#include "model/platform/virtual_display.h"

namespace sandtable::app::cli {

namespace {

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
        preferXWayland();
        return nullptr;
    }
    if (needs == Needs::Desktop) {
        badInput(
            Text::tr("the editor needs a display; run it on a desktop, or see sandtable --help "
                     "for the commands that need none"));
    }
    std::unique_ptr<QProcess> server = startVirtualDisplay();
    if (!server) {
        badInput(Text::tr("there is no display, and Xvfb could not be started; install it (on "
                          "Debian: apt-get install xvfb)"));
    }
    return server;
}

} // namespace sandtable::app::cli
