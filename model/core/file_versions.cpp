#include "model/core/file_versions.h"

#include <QDateTime>
#include <QFileInfo>
#include <algorithm>

namespace sandtable {

FileVersions::Version FileVersions::versionOf(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists()) {
        return {};
    }
    // A file renamed over another may keep its size and date, but not the date of its metadata.
    return {file.size(), file.lastModified().toMSecsSinceEpoch(),
            file.metadataChangeTime().toMSecsSinceEpoch()};
}

void FileVersions::note(const QStringList& paths, const QDateTime& readAt) {
    for (const QString& path : paths) {
        const Version version = versionOf(path);
        const bool changedMeanwhile = version.back() > readAt.toMSecsSinceEpoch() &&
                                      version.back() <= QDateTime::currentMSecsSinceEpoch();
        m_versions.emplace(path, changedMeanwhile ? Version{-1} : version);
    }
}

void FileVersions::add(const FileVersions& more) {
    m_versions.insert(more.m_versions.begin(), more.m_versions.end());
}

QStringList FileVersions::paths() const {
    QStringList paths;
    for (const auto& [path, version] : m_versions) {
        paths << path;
    }
    return paths;
}

bool FileVersions::areCurrent() const {
    return std::ranges::all_of(
        m_versions, [](const auto& entry) { return versionOf(entry.first) == entry.second; });
}

} // namespace sandtable
