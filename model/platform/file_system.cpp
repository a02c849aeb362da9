#include "model/platform/file_system.h"

#include <QtGlobal>
#include <cerrno>
#include <csignal>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace sandtable {

std::error_code lastFileError() {
#ifdef Q_OS_WIN
    return {static_cast<int>(GetLastError()), std::system_category()};
#else
    return {errno, std::generic_category()};
#endif
}

bool isOverQuota(std::error_code error) {
#ifdef Q_OS_WIN
    return error == std::error_code(ERROR_DISK_QUOTA_EXCEEDED, std::system_category());
#else
    return error.value() == EDQUOT;
#endif
}

void allowManyOpenFiles() {
#ifdef Q_OS_UNIX
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
#endif
}

void failWritesPastSizeLimit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void startWritingToDisk([[maybe_unused]] int handle) {
#ifdef Q_OS_LINUX
    sync_file_range(handle, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

std::error_code syncToDisk([[maybe_unused]] int handle) {
#ifdef Q_OS_UNIX
    // EINVAL means that this kind of file cannot be synchronised, which is no loss.
    if (fsync(handle) != 0 && errno != EINVAL) {
        return lastFileError();
    }
#endif
    return {};
}

} // namespace sandtable
