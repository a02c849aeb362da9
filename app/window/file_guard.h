#pragma once

#include "editors/common/file_watch.h"
#include "model/core/result.h"

#include <QLockFile>

namespace sandtable::app {

/// Locks the open project's file against other editors, and notices when another program changes or
/// deletes it.
class FileGuard : public QObject {
    Q_OBJECT

public:
    FileGuard();

    /// Locks the file, and takes its present content as what the document holds. An empty path
    /// releases the lock.
    void guard(const QString& path);

    /// Notes that the document lacks the file's content, so that saving over the file would lose
    /// it.
    void forgetContent() { m_known.clear(); }

    /// Removes a lock that no running program holds, such as one that was copied with its folder.
    static void dropStaleLock(const QString& path);

    /// Returns the name of the machine on which another editor has the file open, or none.
    [[nodiscard]] std::optional<QString> otherHolderOf(const QString& path) const;

    /// Returns whether saving to the path would replace content that this editor has never read.
    [[nodiscard]] bool wouldLoseChanges(const QString& path) const;

    /// Returns whether the file or its data folder has been deleted, so that only the document has
    /// the work.
    [[nodiscard]] bool isGone() const;

signals:
    /// Emitted once for each change to the file's content, but not for its deletion.
    void changedOnDisk();
    void wasDeleted();

private:
    void watch();

    QString m_path;
    QByteArray m_known;   ///< The content that the document was read from or saved as.
    QByteArray m_noticed; ///< The content at the last change on disk.
    bool m_hasDataFolder = false;
    std::unique_ptr<QLockFile> m_lock;
    editors::FileWatch m_watch;
};

} // namespace sandtable::app
