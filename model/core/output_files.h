#pragma once

#include "model/core/files.h"
#include "model/core/spool.h"

#include <QBuffer>
#include <list>
#include <map>

namespace sandtable {

class StagedFile;

/// The imported file that an exporter has made its changes to.
struct Origin {
    QString path;
    QByteArray bytes; ///< As it was imported or last written back.
    /// Whether the game could read a merge of two sets of changes. Empty accepts any.
    std::function<bool(const QByteArray&)> isSound{};
};

/// What an exporter wants at a path.
struct WantedFile {
    std::optional<QByteArray> bytes; ///< None if there is to be no file.
    Origin origin{};                 ///< Without bytes for a file that is made from nothing.
};

/// Files that are written beside their targets and only then renamed into place. Until `commit`,
/// and if it is never called, whatever stood at those paths is untouched, and no new folder stays.
class OutputFiles {
public:
    /// Is asked before a file that exists is opened, and may refuse.
    using Guard = std::function<Status(const QString& path)>;

    struct InMemory {};

    /// None of `needed`, nor any file in a folder among them, will be replaced.
    explicit OutputFiles(QStringList needed = {}, Guard guard = {});
    /// Only collects what is `wanted`, for the host to compare with the disk.
    explicit OutputFiles(InMemory);
    ~OutputFiles();
    Q_DISABLE_COPY_MOVE(OutputFiles)

    /// The stream lives as long as this object. Write errors are reported by `commit`.
    Result<QIODevice*> open(const QString& path);

    /// Without `permissions`, a file keeps its own and a new one gets the user's usual ones.
    Status write(const QString& path, const QByteArray& bytes,
                 std::optional<QFile::Permissions> permissions = {});

    /// For a file that the others can do without. If it cannot be written, it is left out and false
    /// is returned.
    bool writeIfPossible(const QString& path, const QByteArray& bytes,
                         QFile::Permissions permissions);

    /// For a format with a `subject`. The host merges the changes from the origin to `bytes` with
    /// those that the file at the path has had since.
    Status writePatched(const QString& path, const QByteArray& bytes, Origin origin);

    /// For a format with a `subject`, the host refuses if the file differs from its origin.
    void remove(const QString& path, Origin origin = {});

    /// For a format with a `subject`. The host removes the files that the project's earlier exports
    /// have put directly into that folder, and that this one does not write.
    void pruneFolder(const QString& folder) { m_prunedFolders << folder; }

    /// The spool lives as long as this object, and its failure is this one's. The path must have
    /// been opened.
    Spool& spoolBeside(const QString& path);

    /// Fails once a write has, so that long work need not go on to `commit`.
    [[nodiscard]] Status status() const;

    /// Puts the files in place in the order in which they were opened, and none unless all were
    /// written whole. See `replaceTogether`.
    Status commit();

    /// The paths that have been opened on disk and not yet committed.
    [[nodiscard]] QStringList paths() const;

    /// By path, all that has been collected in memory.
    [[nodiscard]] std::map<QString, WantedFile> wanted() const;
    [[nodiscard]] const QStringList& prunedFolders() const { return m_prunedFolders; }

private:
    QStringList m_needed;
    Guard m_guard;
    bool m_isInMemory = false;
    std::map<QString, QBuffer> m_buffers;
    std::map<QString, Origin> m_origins;
    std::vector<std::unique_ptr<StagedFile>> m_files;
    QStringList m_unwanted;
    QStringList m_prunedFolders;
    std::list<Spool> m_spools;
    QStringList m_newFolders; ///< Each before the one that it lies in.
};

/// Fails if the file exists and is one of `needed`, or lies in a folder among them.
Status checkNotNeeded(const QString& path, const QStringList& needed);

/// Replaces one file, all or nothing.
Status writeFile(const QString& path, const QByteArray& bytes, const QStringList& needed = {});

} // namespace sandtable
