#include "model/core/folders.h"

#include <QDir>
#include <QRegularExpression>

namespace sandtable {

bool liesWithin(const QString& path, const QString& folder) {
    const QString relative = QDir(folder).relativeFilePath(QFileInfo(path).absoluteFilePath());
    return relative != ".." && !relative.startsWith("../") && QDir::isRelativePath(relative);
}

QString commonFolderOf(const QStringList& files) {
    QFileInfo folder(QFileInfo(files.front()).absolutePath());
    for (const QString& file : files) {
        while (!liesWithin(file, folder.filePath()) && !folder.isRoot()) {
            folder.setFile(folder.path());
        }
    }
    return folder.filePath();
}

QStringList missingFoldersAbove(const QString& path) {
    QStringList missing;
    for (QFileInfo folder(QFileInfo(path).absolutePath()); !folder.exists() && !folder.isRoot();
         folder.setFile(folder.path())) {
        missing += folder.filePath();
    }
    return missing;
}

bool isCollected(const QString& path) {
    static const QRegularExpression copies(R"(\.data/[^/]+-[0-9a-f]{12}(/|$))");
    return path.contains(copies);
}

QString dataFolderOf(const QString& projectFile) {
    const QFileInfo file(projectFile);
    return file.absoluteDir().filePath(file.completeBaseName() + ".data");
}

} // namespace sandtable
