#pragma once

#include "model/core/files.h"
#include "model/core/result.h"

#include <QDir>
#include <QMap>

namespace sandtable::gem {

/// Returns the resource folder that contains the file, or an empty string if there is none. The
/// game resolves paths that start with `/` from this folder.
QString resourceRootOf(const QString& path);

/// Returns `path` relative to `folder` as the game sees it, with all resource folders merged into
/// one.
QString relativeResourcePath(const QDir& folder, const QString& path);

/// The files that one entity reads. Each file has a key: its path from the entity's folder, or from
/// the resource root if the key starts with `/`. Keys ignore letter case.
class EntityFiles {
public:
    /// Reads files from disk on demand and keeps their contents. `path` is the first file.
    explicit EntityFiles(const QString& path);
    /// Restores the files that `bytes()` packed, and reads nothing from disk. `path` is where the
    /// first file now is.
    static Result<EntityFiles> fromBytes(const QByteArray& bytes, const QString& path);
    /// Starts with a single file of that name and content, and reads nothing from disk.
    static EntityFiles inMemory(const QString& name, const QByteArray& bytes);
    /// Packs the files' contents for storage in a project.
    [[nodiscard]] QByteArray bytes() const;

    /// Returns the key of the file from which reading starts, usually the entity's `.def`.
    [[nodiscard]] const QString& firstKey() const { return m_firstKey; }
    /// Returns the key that a path means when it is written in the file with the key `holder`.
    static QString keyOf(QString reference, const QString& holder);
    /// Returns a copy that also reads from disk any file that it does not hold.
    [[nodiscard]] EntityFiles withDisk() const;
    [[nodiscard]] bool holds(const QString& key) const {
        return m_contents.contains(spellingOf(key));
    }

    /// Returns the file's path resolved from the first file, whether or not it exists there. The
    /// game's stock files are not considered.
    [[nodiscard]] QString ownPathOf(const QString& key) const;
    /// Returns `ownPathOf` if that file exists, or else the path of the game's stock file if there
    /// is one, or else `ownPathOf` all the same.
    [[nodiscard]] QString pathOf(const QString& key) const;

    /// Returns the file's content. UTF-16 is converted to an encoding that the game reads.
    Result<QByteArray> read(const QString& key);
    void put(const QString& key, const QByteArray& bytes);
    /// Returns the content of each file read or put so far, by the first spelling of its key.
    [[nodiscard]] const QMap<QString, QByteArray>& contents() const { return m_contents; }
    /// Returns the warnings about files that were read from disk.
    [[nodiscard]] const Diagnostics& warnings() const { return m_warnings; }

private:
    EntityFiles() = default;
    [[nodiscard]] QString spellingOf(const QString& key) const;

    QString m_folder;
    QString m_root;
    QString m_firstKey;
    bool m_readsDisk = false;
    QMap<QString, QByteArray> m_contents;
    Diagnostics m_warnings;
};

} // namespace sandtable::gem
