#pragma once

#include "model/core/result.h"

#include <QMap>

namespace sandtable::gem {

/// The resource folder that a file lies under, from which paths that start with `/` count. Empty if
/// it lies under none.
QString resourceRootOf(const QString& path);

/// Whether it can be a file's name on any system, and so leads into no other folder.
bool isPlainName(const QString& name);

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
    /// Where it is or would be on disk.
    [[nodiscard]] QString pathOf(const QString& key) const;

    Result<QByteArray> read(const QString& key);
    void put(const QString& key, const QByteArray& bytes);
    /// By key, as that was first spelt.
    [[nodiscard]] const QMap<QString, QByteArray>& remembered() const { return m_remembered; }

private:
    Files() = default;
    [[nodiscard]] QString spellingOf(const QString& key) const;

    QString m_folder;
    QString m_root;
    QString m_firstKey;
    bool m_readsDisk = false;
    QMap<QString, QByteArray> m_remembered;
};

} // namespace sandtable::gem
