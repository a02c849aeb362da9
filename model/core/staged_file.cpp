#include "model/core/staged_file.h"

#include "model/core/file_errors.h"

#include <QDir>
#include <QUuid>

namespace sandtable {
namespace {

/// Follows a chain of symbolic links to its final path, which need not exist.
QString endOfLinks(const QString& path) {
    constexpr int maxLinks = 40;
    QFileInfo file(path);
    for (int link = 0; link < maxLinks && file.isSymbolicLink(); ++link) {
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
    // A name that the file system cannot hold must fail now, rather than during the renames.
    if (const std::error_code error = checkFileName(m_target)) {
        fail(error);
    } else if (old.exists() && !old.isWritable()) {
        fail(std::make_error_code(std::errc::permission_denied));
    } else if (!open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        fail(lastFileError());
    } else if (old.exists()) {
        setPermissions(old.permissions()); // Some file systems keep no permissions.
    }
    return m_status;
}

qint64 StagedFile::writeData(const char* data, qint64 size) {
    if (m_status && !writeAll({data, size}, [this](const char* rest, qint64 count) {
            return QSaveFile::writeData(rest, count);
        })) {
        fail(lastFileError());
    }
    // Flushing a long file while it is being written leaves `sync` little to wait for.
    constexpr qint64 bytesAtATime = 8 << 20;
    if (m_unsyncedBytes += size; m_unsyncedBytes >= bytesAtATime) {
        m_unsyncedBytes = 0;
        startWritingToDisk(handle());
    }
    return m_status ? size : -1;
}

Status StagedFile::sync() {
    // `QSaveFile` does this too, but ignores a failure.
    if (const std::error_code error = m_status ? syncToDisk(handle()) : std::error_code()) {
        fail(error);
    }
    return m_status;
}

Status StagedFile::stage() {
    if (m_status && !commit()) {
        fail(lastFileError());
    }
    return m_status;
}

void StagedFile::fail(std::error_code error) {
    m_status = cannotWrite(m_path, error);
}

} // namespace sandtable
