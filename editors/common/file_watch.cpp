#include "editors/common/file_watch.h"

#include "model/core/files.h"

#include <QFileInfo>
#include <QSet>

namespace sandtable::editors {

FileWatch::FileWatch() {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(250); // Long enough for most programs to finish writing.
    const auto wait = [this] { m_quiet.start(); };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, wait);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, wait);
    connect(&m_quiet, &QTimer::timeout, this, [this] {
        if (m_files.areCurrent()) {
            watch(FileVersions(m_files)); // A missing file's folder may have come into being.
        } else {
            emit changed();
        }
    });
}

void FileWatch::watch(const FileVersions& files) {
    m_files = files;
    // A watch on a file ends when it is replaced, and needs it to exist. Its folder tells of those.
    QSet<QString> wanted;
    for (const QString& path : files.paths()) {
        if (isBuiltIn(path)) {
            continue;
        }
        QFileInfo folder(QFileInfo(path).absolutePath());
        while (!folder.exists() && !folder.isRoot()) {
            folder.setFile(folder.path());
        }
        wanted << folder.filePath() << (QFileInfo::exists(path) ? path : folder.filePath());
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path)) {
            m_watcher.removePath(path);
        }
    }
    for (const QString& path : wanted) {
        m_watcher.addPath(path);
    }
    if (!files.areCurrent()) {
        m_quiet.start();
    }
}

} // namespace sandtable::editors
