#include "model/core/files.h"

#include "model/core/file_errors.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/platform/file_system.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sandtable {
namespace {

/// Resolves symbolic links in a folder's path, because ".." leads to the parent of a link's target.
QDir resolved(const QDir& folder) {
    return folder.exists() ? QDir(folder.canonicalPath()) : folder;
}

} // namespace

Status checkReadable(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists()) {
        return Failure(Diagnostic{.message = Text::tr("the file does not exist; check its path"),
                                  .file = path,
                                  .missingFile = path});
    }
    if (!file.isFile()) {
        return failure(Text::tr("this is not a file; check its path"), path);
    }
    if (!file.isReadable()) {
        return failure(Text::tr("the file cannot be read; check its permissions"), path);
    }
    if (file.size() == 0) {
        return failure(Text::tr("the file is empty; save or copy it again"), path);
    }
    if (file.size() > limits::fileBytes) {
        return failure(
            Text::tr("the file is larger than the limit of %1 MiB").arg(limits::fileMebibytes),
            path);
    }
    return {};
}

Result<QByteArray> readFile(const QString& path) {
    if (const Status readable = checkReadable(path); !readable) {
        return Failure(readable.error());
    }
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        return failure(Text::tr("the file cannot be read (%1)").arg(errorText(lastFileError())),
                       path);
    }
    return bytes;
}

Result<QByteArray> readFileAllowingEmpty(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && file.size() == 0 ? QByteArray() : readFile(path);
}

bool isWindowsName(const QString& name) {
    static const QRegularExpression unfit(
        R"([\p{Cc}/\\:*?"<>|]|^$|[. ]$|^(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    return !name.contains(unfit);
}

bool isSafeBaseName(const QString& name) {
    return isWindowsName(name) && name.size() < 100;
}

bool isSameFile(const QString& path, const QString& other) {
    return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(other);
}

QByteArray headOf(const QString& path) {
    QFile file(path);
    return checkReadable(path) && file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
}

QString absolutePath(QString text, const QDir& folder) {
    text.replace('\\', '/');
    const QDir start = text.startsWith("../") ? resolved(folder) : folder;
    return text.isEmpty() ? text : QDir::cleanPath(start.absoluteFilePath(text));
}

QString relativePath(const QString& absolute, const QDir& folder) {
    const QString plain = folder.relativeFilePath(absolute);
    return plain.startsWith("../") ? resolved(folder).relativeFilePath(absolute) : plain;
}

QString resolveIgnoringCase(const QDir& folder, QString relative) {
    relative.replace('\\', '/');
    static const QRegularExpression start("^[^/]*/+");
    const QString root =
        QDir::isAbsolutePath(relative) ? start.match(relative).captured() : QString();
    QString path = root.isEmpty() ? folder.path() : root;
    for (const QString& step : relative.mid(root.size()).split('/', Qt::SkipEmptyParts)) {
        const QDir above(path);
        const QStringList names =
            above.exists(step) ? QStringList(nameOnDisk(above.filePath(step))) : above.entryList();
        const auto found = std::ranges::find_if(names, [&](const QString& name) {
            return name.compare(step, Qt::CaseInsensitive) == 0;
        });
        path = above.filePath(found == names.end() ? step : *found);
    }
    return QDir::cleanPath(path);
}

} // namespace sandtable
