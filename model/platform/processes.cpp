#include "model/platform/processes.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#include <sys/resource.h>
#endif

namespace sandtable {
namespace {

[[maybe_unused]] constexpr std::size_t readerBytes = std::size_t{8} << 30;

#ifdef Q_OS_WIN
// Qt keeps the stack of compiled regular expressions in a `thread_local` object. MinGW frees such
// an object before it destroys it, which crashes a thread as it ends.
[[maybe_unused]] const bool interpretsRegularExpressions = qputenv("QT_ENABLE_REGEXP_JIT", "0");

/// Puts the process in a new job object with the limits, and returns the job.
HANDLE jobFor(HANDLE process, DWORD limitFlags) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = limitFlags;
    limits.ProcessMemoryLimit = readerBytes;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
    return job;
}

/// Ends the job's processes, and gives them a second to let go of their files.
void endJob(HANDLE job) {
    TerminateJobObject(job, 1);
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
    for (int tries = 0; tries < 100 &&
                        QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &counts,
                                                  sizeof counts, nullptr) &&
                        counts.ActiveProcesses > 0;
         ++tries) {
        Sleep(10);
    }
    CloseHandle(job);
}
#endif

} // namespace

void endWithParent([[maybe_unused]] QProcess& child, [[maybe_unused]] ChildEnding ending) {
#ifdef Q_OS_LINUX
    const int signal = ending == ChildEnding::Killed ? SIGKILL : SIGTERM;
    child.setChildProcessModifier([signal] { prctl(PR_SET_PDEATHSIG, signal); });
#elif defined(Q_OS_WIN)
    QObject::connect(&child, &QProcess::started, &child, [&child] {
        const HANDLE process = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE,
                                           static_cast<DWORD>(child.processId()));
        const HANDLE job = jobFor(process, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
        CloseHandle(process);
        QObject::connect(&child, &QObject::destroyed, [job] { endJob(job); });
    });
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

    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
#ifndef SANDTABLE_SANITIZED // A sanitiser reserves terabytes of address space.
    const rlimit memory{readerBytes, readerBytes};
    setrlimit(RLIMIT_AS, &memory);
#endif
#elif defined(Q_OS_WIN)
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    jobFor(GetCurrentProcess(), JOB_OBJECT_LIMIT_PROCESS_MEMORY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

QString programBeside(const QString& name) {
#ifdef Q_OS_WIN
    return QCoreApplication::applicationDirPath() + '/' + name + ".exe";
#else
    return QCoreApplication::applicationDirPath() + '/' + name;
#endif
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

bool isUnderWine() {
#ifdef Q_OS_WIN
    return GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") != nullptr;
#else
    return false;
#endif
}

} // namespace sandtable
