#include "model/core/staged_file.h"

#include "model/core/system_text.h"

#include <QDir>
#include <QUuid>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sandtable {
namespace {

/// The last file of a chain of links, which need not exist.
QString endOfLinks(const QString& path) {
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    for (int link = 0; link < mostLinks && file.isSymbolicLink(); ++link) {
        file.setFile(file.symLinkTarget());
    }
    return file.absoluteFilePath();
}

} // namespace

StagedFile::StagedFile(const QString& path) : m_path(path), m_target(endOfLinks(path)) {
    setFileName(QFileInfo(m_target).dir().filePath(".sandtable-" +
                                                   QUuid::createUuid().toString(QUuid::Id128)));
}

Status StagedFile::begin() {
    const QFileInfo old(m_target);
    std::error_code error;
    // A name that the disk cannot hold must fail now, and not among the renames.
    if (!std::filesystem::status_known(std::filesystem::status(old.filesystemFilePath(), error))) {
        fail(qt_error_string(error.value()));
    } else if (old.exists() && !old.isWritable()) {
        fail("Permission denied");
    } else if (!open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        fail(errorString());
    } else if (old.exists()) {
        setPermissions(old.permissions()); // Some disks keep none.
    }
    return m_status;
}

qint64 StagedFile::writeData(const char* data, qint64 size) {
    if (m_status && !writeAll({data, size}, [this](const char* rest, qint64 count) {
            return QSaveFile::writeData(rest, count);
        })) {
        fail(errorString());
    }
    // The disk starts on a long file while more is being made, so that `sync` has little to wait
    // for.
    constexpr qint64 bytesAtATime = 8 << 20;
    if (m_unsyncedBytes += size; m_unsyncedBytes >= bytesAtATime) {
        m_unsyncedBytes = 0;
#ifdef Q_OS_LINUX
        sync_file_range(handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
    }
    return m_status ? size : -1;
}

Status StagedFile::sync() {
#ifdef Q_OS_UNIX
    // `QSaveFile` does this too, but ignores a failure.
    if (m_status && fsync(handle()) != 0 && errno != EINVAL) {
        fail(qt_error_string(errno));
    }
#endif
    return m_status;
}

Status StagedFile::stage() {
    if (m_status && !commit()) {
        fail(errorString());
    }
    return m_status;
}

void StagedFile::fail(const QString& reason) {
    m_status = cannotWrite(m_path, reason);
}

} // namespace sandtable
