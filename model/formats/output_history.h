#pragma once

#include <QString>
#include <QStringList>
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

    /// What a project made before it had a file counts as any project's.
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

    /// Changes the user's history, and forgets the files that have gone. A failure is no fault,
    /// since a file that is not in the history is judged by its content.
    static void update(const Changes& changes);

    [[nodiscard]] std::optional<EarlierOutput> of(const QString& path) const;

private:
    std::map<QString, EarlierOutput> m_entries; ///< By canonical path, with compressed texts.
};

} // namespace sandtable
