#include "app/window/file_guard.h"

#include "model/core/files.h"
#include "model/core/folders.h"

namespace sandtable::app {
namespace {

QByteArray bytesOf(const QString& path) {
    return readFile(path).value_or(QByteArray());
}

/// The lock file is hidden beside the project, where an editor on another machine finds it too.
std::unique_ptr<QLockFile> tryToLock(const QString& path) {
    const QFileInfo given(path);
    const QFileInfo file(given.exists() ? given.canonicalFilePath() : path);
    auto lock = std::make_unique<QLockFile>(file.dir().filePath('.' + file.fileName() + ".lock"));
    lock->setStaleLockTime(0); // The lock goes stale only when the process that holds it ends.
    lock->tryLock();
    return lock;
}

} // namespace

FileGuard::FileGuard() {
    connect(&m_watch, &editors::FileWatch::changed, this, [this] {
        watch();
        const QByteArray now = bytesOf(m_path);
        if (std::exchange(m_noticed, now) != now && wouldLoseChanges(m_path)) {
            emit changedOnDisk();
        } else if (isGone()) {
            emit wasDeleted();
        }
    });
}

void FileGuard::guard(const QString& path) {
    m_path = path;
    m_noticed = m_known = bytesOf(path);
    m_hasDataFolder = QFileInfo::exists(dataFolderOf(path));
    m_lock.reset();
    m_lock = path.isEmpty() ? nullptr : tryToLock(path);
    watch();
}

void FileGuard::dropStaleLock(const QString& path) {
    if (const std::unique_ptr<QLockFile> lock = tryToLock(path); !lock->isLocked()) {
        lock->removeStaleLockFile();
    }
}

void FileGuard::watch() {
    FileVersions versions;
    versions.note(m_path.isEmpty() ? QStringList() : QStringList(m_path),
                  QDateTime::currentDateTime());
    m_watch.watch(versions);
}

std::optional<QString> FileGuard::otherHolderOf(const QString& path) const {
    if (m_lock && m_lock->isLocked() && QFileInfo(path) == QFileInfo(m_path)) {
        return std::nullopt;
    }
    const std::unique_ptr<QLockFile> lock = tryToLock(path);
    QString machine;
    return lock->error() == QLockFile::LockFailedError &&
                   lock->getLockInfo(nullptr, &machine, nullptr)
               ? std::optional(machine)
               : std::nullopt;
}

bool FileGuard::isGone() const {
    return !m_path.isEmpty() && (!QFileInfo::exists(m_path) ||
                                 (m_hasDataFolder && !QFileInfo::exists(dataFolderOf(m_path))));
}

bool FileGuard::wouldLoseChanges(const QString& path) const {
    const QByteArray now = path == m_path ? bytesOf(path) : QByteArray();
    return !now.isEmpty() && now != m_known;
}

} // namespace sandtable::app
