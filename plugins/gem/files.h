#pragma once

#include "model/core/files.h"
#include "model/core/result.h"

#include <QDir>
#include <QMap>

namespace sandtable::gem {

/// The resource folder that a file lies under, from which paths that start with `/` count. Empty if
/// it lies under none.
QString resourceRootOf(const QString& path);

/// A file's path from a folder as the game sees it, for which all resource folders are one.
QString wayFrom(const QDir& folder, const QString& path);

/// The files that one entity reads. Each has a key: its path from the entity's folder, or from the
/// resource root if that starts with `/`. Letter case does not count.
class Files {
public:
    /// Those on disk round the file at that path. What is read is remembered.
    explicit Files(const QString& path);
    /// Only what was remembered. `path` is where its first file now is.
    static Result<Files> fromBytes(const QByteArray& bytes, const QString& path);
    /// None but this one, which has that name.
    static Files madeUp(const QString& name, const QByteArray& bytes);
    [[nodiscard]] QByteArray bytes() const;

    [[nodiscard]] const QString& firstKey() const { return m_firstKey; }
    /// What a reference in the file with the other key means.
    static QString keyOf(QString reference, const QString& holder);
    /// A copy of these files that also reads whatever else lies on disk round them.
    [[nodiscard]] Files withDisk() const;
    [[nodiscard]] bool holds(const QString& key) const {
        return m_remembered.contains(spellingOf(key));
    }

    /// Where it is or would be beside the first file, whatever the game's own files hold.
    [[nodiscard]] QString ownPathOf(const QString& key) const;
    /// Where it is on disk, or else among the game's own files, or else where it would be.
    [[nodiscard]] QString pathOf(const QString& key) const;

    /// UTF-16 is turned into what the game reads.
    Result<QByteArray> read(const QString& key);
    void put(const QString& key, const QByteArray& bytes);
    /// By key, as that was first spelt.
    [[nodiscard]] const QMap<QString, QByteArray>& remembered() const { return m_remembered; }
    /// About the files that were read from disk.
    [[nodiscard]] const Diagnostics& warnings() const { return m_warnings; }

private:
    Files() = default;
    [[nodiscard]] QString spellingOf(const QString& key) const;

    QString m_folder;
    QString m_root;
    QString m_firstKey;
    bool m_readsDisk = false;
    QMap<QString, QByteArray> m_remembered;
    Diagnostics m_warnings;
};

} // namespace sandtable::gem
