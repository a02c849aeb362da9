#include "editors/common/file_watch.h"

#include "model/core/files.h"

#include <QFileInfo>
#include <QSet>

namespace sandtable::editors {

FileWatch::FileWatch() {
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(250); // Long enough for most programs to finish writing.
    const auto wait = [this] { m_debounce.start(); };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, wait);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, wait);
    connect(&m_debounce, &QTimer::timeout, this, [this] {
        if (m_files.areCurrent()) {
            watch(FileVersions(m_files)); // A missing file's folder may have come into being.
        } else {
            emit changed();
        }
    });
}

void FileWatch::watch(const FileVersions& files) {
    m_files = files;
    // Qt cannot watch a missing file, and stops watching a replaced one, so watch the folders too.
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
        m_debounce.start();
    }
}

} // namespace sandtable::editors
