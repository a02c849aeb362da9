#include "model/platform/processes.h"

#include <QFileInfo>
#include <QProcess>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#include <sys/resource.h>
#endif

namespace sandtable {

void endWithParent([[maybe_unused]] QProcess& child, [[maybe_unused]] ChildEnding ending) {
#ifdef Q_OS_LINUX
    const int signal = ending == ChildEnding::Killed ? SIGKILL : SIGTERM;
    child.setChildProcessModifier([signal] { prctl(PR_SET_PDEATHSIG, signal); });
#endif
}

std::error_code startErrorOf(const QProcess& child) {
    const QFileInfo program(child.program());
    return std::make_error_code(!program.exists()         ? std::errc::no_such_file_or_directory
                                : !program.isExecutable() ? std::errc::permission_denied
                                                          : std::errc::executable_format_error);
}

void confineThisProcess() {
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
#ifndef SANDTABLE_SANITIZED // A sanitiser reserves terabytes of address space.
    const rlimit memory{rlim_t{8} << 30, rlim_t{8} << 30};
    setrlimit(RLIMIT_AS, &memory);
#endif
#endif
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

bool isStandardErrorATerminal() {
    return isatty(2) != 0;
}

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

void preferXWayland() {
#ifdef Q_OS_LINUX
    if (!qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "xcb");
    }
#endif
}

} // namespace sandtable
