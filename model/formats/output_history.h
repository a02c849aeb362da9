#pragma once

#include "model/core/output_files.h"

#include <map>
#include <optional>

// What this user's exports, installs and write-backs have written, by which a later one tells its
// own files from other people's. It lies in the user's data folder, since a file of ours among
// the output could disable a mod.
namespace sandtable {

/// What Sandtable last made for a path, before that was merged with any edits on disk.
struct EarlierOutput {
    /// `text` is kept if the bytes are text.
    static EarlierOutput of(const QByteArray& bytes, const QString& projectFile);

    /// What a project made counts as any project's if it had no file, or that has since gone.
    [[nodiscard]] bool isFrom(const QString& projectFile) const;

    QByteArray fingerprint;
    QString project{};
    std::optional<QByteArray> text{};
    bool isCreated = false; ///< There was no such file before Sandtable first wrote it.
};

/// Tells contents apart. Of a file of more than 64 MiB it takes in only the size and the start.
QByteArray fingerprintOf(const QByteArray& bytes);
QByteArray fingerprintOfFile(const QString& path);

class OutputHistory {
public:
    /// By path. An entry without a value is forgotten.
    using Changes = std::map<QString, std::optional<EarlierOutput>>;

    /// Reads the user's history, which is empty if it cannot be read.
    OutputHistory();

    /// Commits the output together with the changes to the history, so that not even a kill parts
    /// them. A history that cannot be written is left as it is. Files that have gone are forgotten.
    static Status commit(OutputFiles& output, const Changes& changes);

    /// Changes the history alone.
    static void update(const Changes& changes);

    /// After Save As, makes what the project wrote under its old name its own.
    static void followProject(const QString& oldFile, const QString& newFile);

    [[nodiscard]] std::optional<EarlierOutput> of(const QString& path) const;

private:
    std::map<QString, EarlierOutput> m_entries; ///< By canonical path, with compressed texts.
};

} // namespace sandtable
