#include "model/platform/file_system.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <QThread>
#include <cerrno>
#include <csignal>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace sandtable {

#ifdef Q_OS_WIN
namespace {

/// Returns the path with the prefix that lifts the limit of 260 characters.
std::wstring extendedPath(const QString& path) {
    const QString whole = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return (whole.startsWith(R"(\\)") ? R"(\\?\UNC)" + whole.mid(1) : R"(\\?\)" + whole)
        .toStdWString();
}

/// Windows reports a target that is open as "access denied", so this asks it why.
std::error_code errorAbout(const std::wstring& target) {
    const std::error_code error = lastFileError();
    const HANDLE file = CreateFileW(target.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
        return error;
    }
    return isOpenElsewhere(lastFileError()) ? lastFileError() : error;
}

/// Calls a function that changes the target until it succeeds, or fails for a lasting reason.
template <class Change> std::error_code retryWhileOpen(const std::wstring& target, Change change) {
    const QDeadlineTimer deadline(std::chrono::seconds(3));
    while (!change()) {
        const std::error_code error = errorAbout(target);
        if (deadline.hasExpired() ||
            !(isOpenElsewhere(error) || error == std::errc::permission_denied)) {
            return error;
        }
        QThread::msleep(20);
    }
    return {};
}

} // namespace

bool isOpenElsewhere(std::error_code error) {
    return error == std::error_code(ERROR_SHARING_VIOLATION, std::system_category());
}

QByteArray pathForLibrary(const QString& path) {
    return QString::fromStdWString(extendedPath(path)).toUtf8();
}

std::error_code checkFileName(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    static const QRegularExpression forbidden(
        R"([\x00-\x1f<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    return name.size() > 255          ? std::make_error_code(std::errc::filename_too_long)
           : name.contains(forbidden) ? std::make_error_code(std::errc::invalid_argument)
                                      : std::error_code();
}

std::error_code waitUntilClosed(const QString& path) {
    const std::wstring target = extendedPath(path);
    return retryWhileOpen(target, [&] {
        const HANDLE file = CreateFileW(target.c_str(), DELETE,
                                        FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                        nullptr, OPEN_EXISTING, 0, nullptr);
        return file == INVALID_HANDLE_VALUE ? !isOpenElsewhere(lastFileError())
                                            : CloseHandle(file) != 0;
    });
}

QString nameOnDisk(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    WIN32_FIND_DATAW found{};
    FindClose(FindFirstFileW(extendedPath(path).c_str(), &found));
    const QString listed = QString::fromWCharArray(found.cFileName);
    return listed.compare(name, Qt::CaseInsensitive) == 0 ? listed : name;
}

QString comparablePath(const QString& path) {
    return path.toCaseFolded();
}

std::error_code renameOver(const QString& from, const QString& to) {
    const std::wstring target = extendedPath(to);
    return retryWhileOpen(target, [&] {
        return MoveFileExW(extendedPath(from).c_str(), target.c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    });
}

std::error_code removeFile(const QString& path) {
    const std::wstring target = extendedPath(path);
    SetFileAttributesW(target.c_str(),
                       FILE_ATTRIBUTE_NORMAL); // A read-only file cannot be deleted.
    return retryWhileOpen(target,
                          [&] { return !QFileInfo::exists(path) || DeleteFileW(target.c_str()); });
}
#else
bool isOpenElsewhere(std::error_code /*error*/) {
    return false;
}

QByteArray pathForLibrary(const QString& path) {
    return QFile::encodeName(path);
}

std::error_code checkFileName(const QString& path) {
    std::error_code error;
    const auto status = std::filesystem::status(QFileInfo(path).filesystemFilePath(), error);
    return std::filesystem::status_known(status) ? std::error_code() : error;
}

std::error_code waitUntilClosed(const QString& /*path*/) {
    return {};
}

QString nameOnDisk(const QString& path) {
    return QFileInfo(path).fileName();
}

QString comparablePath(const QString& path) {
    return path;
}

std::error_code renameOver(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(),
                            QFileInfo(to).filesystemFilePath(), error);
    return error;
}

std::error_code removeFile(const QString& path) {
    std::error_code error;
    std::filesystem::remove(QFileInfo(path).filesystemFilePath(), error);
    return error;
}
#endif

std::error_code lastFileError() {
#ifdef Q_OS_WIN
    return {static_cast<int>(GetLastError()), std::system_category()};
#else
    return {errno, std::generic_category()};
#endif
}

bool isOverQuota(std::error_code error) {
#ifdef Q_OS_WIN
    constexpr int diskQuotaExceeded = 1295; // MinGW lacks ERROR_DISK_QUOTA_EXCEEDED.
    return error == std::error_code(diskQuotaExceeded, std::system_category());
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

std::error_code syncToDisk(int handle) {
#ifdef Q_OS_WIN
    // These two errors mean that the volume cannot be synchronised, as is so for some shares.
    if (!FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(handle))) &&
        GetLastError() != ERROR_INVALID_FUNCTION && GetLastError() != ERROR_NOT_SUPPORTED) {
        return lastFileError();
    }
#else
    // EINVAL means that this kind of file cannot be synchronised, which is no loss.
    if (fsync(handle) != 0 && errno != EINVAL) {
        return lastFileError();
    }
#endif
    return {};
}

} // namespace sandtable
