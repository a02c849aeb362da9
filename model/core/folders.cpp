#include "model/core/folders.h"

#include <QDir>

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

QString dataFolderOf(const QString& projectFile) {
    const QFileInfo file(projectFile);
    return file.absoluteDir().filePath(file.completeBaseName() + ".data");
}

} // namespace sandtable
