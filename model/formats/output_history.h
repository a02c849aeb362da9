#pragma once

#include "model/core/output_files.h"
#include "model/platform/export.h"

#include <map>
#include <optional>

// The history of the files that this user's exports, installs and write-backs have written. It lets
// a later write tell Sandtable's files from other people's. It is kept in the user's data folder,
// since an extra file among the output could disable a mod.
namespace sandtable {

/// What Sandtable last generated for a path, before any merge with edits on disk.
struct SANDTABLE_API EarlierOutput {
    /// Describes the bytes, and keeps them in `text` if they are text.
    static EarlierOutput of(const QByteArray& bytes, const QString& projectFile);

    /// Whether this project wrote the output. Output from a project that had no file, or whose file
    /// no longer exists, counts as any project's.
    [[nodiscard]] bool isFrom(const QString& projectFile) const;

    QByteArray fingerprint;
    QString project{};
    std::optional<QByteArray> text{};
    bool isCreated = false; ///< There was no such file before Sandtable first wrote it.
};

/// Returns a hash and the size of the content. Beyond 64 MiB, only the start is hashed.
SANDTABLE_API QByteArray fingerprintOf(const QByteArray& bytes);
QByteArray fingerprintOfFile(const QString& path);

/// The user's history of written files, with an `EarlierOutput` for each path.
class SANDTABLE_API OutputHistory {
public:
    /// New entries by path. A path without a value is removed from the history.
    using Changes = std::map<QString, std::optional<EarlierOutput>>;

    /// Reads the user's history, which is empty if it cannot be read.
    OutputHistory();

    /// Commits the output and the changes to the history together, so that they agree even if the
    /// process is killed. A history that cannot be written is left as it is. Entries for files that
    /// no longer exist are dropped.
    static Status commit(OutputFiles& output, const Changes& changes);

    /// Changes the history alone.
    static void update(const Changes& changes);

    /// After Save As, transfers the entries of the project's old file to its new file.
    static void followProject(const QString& oldFile, const QString& newFile);

    [[nodiscard]] std::optional<EarlierOutput> of(const QString& path) const;

private:
    /// Keyed by canonical path. Texts are compressed.
    std::map<QString, EarlierOutput> m_entries;
};

} // namespace sandtable
