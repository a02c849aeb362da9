#pragma once

#include <QDateTime>
#include <QStringList>
#include <array>
#include <map>

namespace sandtable {

/// Some files as they stood on disk when they were read, those that were missing included.
class FileVersions {
public:
    /// Notes how each stands now, unless it has been noted already.
    /// One that has changed since `readAt` may have been read as it was before, and is not current.
    void note(const QStringList& paths, const QDateTime& readAt);
    void add(const FileVersions& more);

    [[nodiscard]] QStringList paths() const;

    /// Whether none has been changed, replaced, made or removed since.
    [[nodiscard]] bool areCurrent() const;

private:
    using Version = std::array<qint64, 3>;
    static Version versionOf(const QString& path);

    std::map<QString, Version> m_versions;
};

} // namespace sandtable
