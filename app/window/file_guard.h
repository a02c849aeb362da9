#pragma once

#include "editors/common/file_watch.h"
#include "model/core/result.h"

#include <QLockFile>

namespace sandtable::app {

/// Tells other editors that the open project's file is in use, and notices when something else
/// changes it.
class FileGuard : public QObject {
    Q_OBJECT

public:
    FileGuard();

    /// Takes the file, as it is now, for what the document holds. An empty path lets go.
    void guard(const QString& path);

    /// The document does not hold what the file does, so saving there would lose that.
    void forgetContent() { m_known.clear(); }

    /// Removes a lock that no running program holds, such as one that was copied with its folder.
    static void dropStaleLock(const QString& path);

    /// Who else has that file open, as a machine's name. None if nobody has.
    [[nodiscard]] std::optional<QString> otherHolderOf(const QString& path) const;

    /// Whether saving there would replace something that this editor has never read.
    [[nodiscard]] bool wouldLoseChanges(const QString& path) const;

    /// Whether the file or its data folder has been deleted, so that only the document has the
    /// work.
    [[nodiscard]] bool isGone() const;

signals:
    /// Once for each change, and not for a file that has only gone.
    void changedOnDisk();
    void wasDeleted();

private:
    void watch();

    QString m_path;
    QByteArray m_known;
    QByteArray m_noticed;
    bool m_hasDataFolder = false;
    std::unique_ptr<QLockFile> m_lock;
    editors::FileWatch m_watch;
};

} // namespace sandtable::app
