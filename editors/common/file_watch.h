#pragma once

#include "model/core/file_versions.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sandtable::editors {

/// Notices when files are changed, replaced, made or removed, and signals once writing has paused.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Watches these files instead of the earlier ones.
    void watch(const FileVersions& files);

signals:
    void changed();

private:
    FileVersions m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_debounce;
};

} // namespace sandtable::editors
