#pragma once

#include "model/platform/export.h"

#include <QDateTime>
#include <QStringList>
#include <array>
#include <map>

namespace sandtable {

/// Remembers the state of files when they were read, even missing ones, to detect later changes.
class SANDTABLE_API FileVersions {
public:
    /// Records the present state of each file that is not recorded yet. A file that has changed
    /// since `readAt` may have been read before the change, so it counts as out of date.
    void note(const QStringList& paths, const QDateTime& readAt);
    void add(const FileVersions& more);

    [[nodiscard]] QStringList paths() const;

    /// Whether no file has been changed, replaced, created or removed since it was recorded.
    [[nodiscard]] bool areCurrent() const;

private:
    /// A file's size, modification time and metadata change time.
    using Version = std::array<qint64, 3>;
    static Version versionOf(const QString& path);

    std::map<QString, Version> m_versions;
};

} // namespace sandtable
