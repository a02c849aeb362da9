#pragma once

#include "model/core/files.h"
#include "model/core/spool.h"
#include "model/platform/export.h"

#include <QBuffer>
#include <list>
#include <map>

namespace sandtable {

class StagedFile;

/// The imported file that an exporter has patched.
struct Origin {
    QString path;
    QByteArray bytes; ///< The file's contents when it was imported or last written back.
    /// Tests whether the game could read a merge of two sets of changes. Empty accepts any merge.
    std::function<bool(const QByteArray&)> isSound{};
};

/// The contents that an exporter wants a path to have.
struct WantedFile {
    std::optional<QByteArray> bytes; ///< None if the file is to be removed.
    Origin origin{}; ///< Has no bytes for a file that is generated rather than patched.
};

/// A set of output files that are written beside their targets and renamed into place by `commit`.
/// Until then, or if it is never called, existing files are untouched and no new folder is left.
class SANDTABLE_API OutputFiles {
public:
    /// A check that runs before an existing file is opened, and may refuse to have it replaced.
    using Guard = std::function<Status(const QString& path)>;

    struct InMemory {};

    /// Writes to disk. No file that is in `needed`, or within a folder in `needed`, will be
    /// replaced.
    explicit OutputFiles(QStringList needed = {}, Guard guard = {});
    /// Writes nothing, and collects the files for `wanted`, so the host can compare them with disk.
    explicit OutputFiles(InMemory);
    ~OutputFiles();
    Q_DISABLE_COPY_MOVE(OutputFiles)

    /// Opens a stream that lives as long as this object. Write errors are reported by `commit`.
    Result<QIODevice*> open(const QString& path);

    /// Writes a whole file. Without `permissions`, an existing file keeps its permissions and a new
    /// file gets the user's defaults.
    Status write(const QString& path, const QByteArray& bytes,
                 std::optional<QFile::Permissions> permissions = {});

    /// Writes an optional file. If it cannot be written, it is left out and false is returned.
    bool writeIfPossible(const QString& path, const QByteArray& bytes,
                         QFile::Permissions permissions);

    /// Writes a patched copy of an imported file, for a format with a `subject`. The host merges
    /// the changes from `origin` to `bytes` with any made to the file on disk since.
    Status writePatched(const QString& path, const QByteArray& bytes, Origin origin);

    /// Removes a file on commit. For a format with a `subject`, the host refuses if the file
    /// differs from `origin`.
    void remove(const QString& path, Origin origin = {});

    /// Asks the host to remove the files that the project's earlier exports put directly into the
    /// folder and that this export does not write. It applies to a format with a `subject`.
    void pruneFolder(const QString& folder) { m_prunedFolders << folder; }

    /// Returns a spool in the folder of `path`, which must have been opened. The spool lives as
    /// long as this object, and if it fails, so does `status`.
    Spool& spoolBeside(const QString& path);

    /// Returns a failure once any write has failed, so that long work can stop before `commit`.
    [[nodiscard]] Status status() const;

    /// Puts the files in place in the order in which they were opened, or none of them unless all
    /// were written completely. See `replaceTogether`.
    Status commit();

    /// Returns the paths that have been opened on disk and not yet committed.
    [[nodiscard]] QStringList paths() const;

    /// Returns every file that has been collected in memory, by path.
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
    QStringList m_newFolders; ///< The folders that were created, deepest first.
};

/// Fails if the file exists and is one of `needed`, or lies in a folder among them.
SANDTABLE_API Status checkNotNeeded(const QString& path, const QStringList& needed);

/// Replaces one file atomically. `needed` is as for `checkNotNeeded`.
SANDTABLE_API Status writeFile(const QString& path, const QByteArray& bytes,
                               const QStringList& needed = {});

} // namespace sandtable
