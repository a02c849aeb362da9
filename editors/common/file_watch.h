#pragma once

#include "model/core/file_versions.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sandtable::editors {

/// Notices when files are changed, replaced, made or removed, once things have gone quiet.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// In place of those that it watched before.
    void watch(const FileVersions& files);

signals:
    void changed();

private:
    FileVersions m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace sandtable::editors
