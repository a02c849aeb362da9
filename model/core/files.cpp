#include "model/core/files.h"

#include "model/core/limits.h"
#include "model/core/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace sandtable {
namespace {

Failure cannotWrite(const QSaveFile& file) {
    return failure(Text::tr("cannot write the file (%1); choose another place or free this one")
                       .arg(file.errorString()),
                   file.fileName());
}

/// Through a symbolic link, ".." leads to the parent of the folder that is linked to.
QDir resolved(const QDir& folder) {
    return folder.exists() ? QDir(folder.canonicalPath()) : folder;
}

/// Done for all files before the first is renamed, so that the renames follow at once.
bool reachesTheDisk([[maybe_unused]] const QSaveFile& file) {
#ifdef Q_OS_UNIX
    return fsync(file.handle()) == 0 || errno == EINVAL;
#else
    return true;
#endif
}

/// Output stays open until all of it is whole, and the usual limit is only 1,024 files.
void allowManyOpenFiles() {
#ifdef Q_OS_UNIX
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
#endif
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
        return failure(Text::tr("the file cannot be read (%1)").arg(file.errorString()), path);
    }
    return bytes;
}

Result<QByteArray> readWholeFile(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && file.size() == 0 ? QByteArray() : readFile(path);
}

bool isPlainName(const QString& name) {
    static const QRegularExpression unfit(R"([\p{Cc}/\\:*?"<>|]|^$|[. ]$)");
    return !name.contains(unfit) && name.size() < 100;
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

QString inAnyCase(const QDir& folder, QString relative) {
    relative.replace('\\', '/');
    QString path = QDir::isAbsolutePath(relative) ? QDir::rootPath() : folder.path();
    for (const QString& step : relative.split('/', Qt::SkipEmptyParts)) {
        const QDir above(path);
        const QStringList names = above.exists(step) ? QStringList() : above.entryList();
        const auto found = std::ranges::find_if(names, [&](const QString& name) {
            return name.compare(step, Qt::CaseInsensitive) == 0;
        });
        path = above.filePath(found == names.end() ? step : *found);
    }
    return QDir::cleanPath(path);
}

OutputFiles::~OutputFiles() {
    m_files.clear();
    for (const QString& folder : std::as_const(m_newFolders)) {
        QDir().rmdir(folder); // Only an empty one goes.
    }
}

Result<QIODevice*> OutputFiles::open(const QString& path) {
    allowManyOpenFiles();
    const QFileInfo target(path);
    if (target.exists() && std::ranges::any_of(m_needed, [&](const QString& needed) {
            return target == QFileInfo(needed);
        })) {
        return failure(Text::tr("the project itself needs this file; choose another name"), path);
    }
    if (target.exists() && !target.isFile()) {
        return failure(Text::tr("this is not a file, so it cannot be written; choose another name"),
                       path);
    }
    if (m_keep == Keep::InMemory) {
        m_buffers.erase(path);
        m_buffers[path].open(QIODevice::WriteOnly);
        return &m_buffers[path];
    }
    QStringList missing;
    for (QFileInfo folder(target.absolutePath()); !folder.exists() && !folder.isRoot();
         folder.setFile(folder.path())) {
        missing += folder.filePath();
    }
    m_newFolders = missing + m_newFolders;
    QDir().mkpath(target.absolutePath()); // If this fails, opening says why.
    auto file = std::make_unique<QSaveFile>(path);
    if (!file->open(QIODevice::WriteOnly)) {
        return cannotWrite(*file);
    }
    return m_files.emplace_back(std::move(file)).get();
}

Status OutputFiles::write(const QString& path, const QByteArray& bytes) {
    return open(path).map([&](QIODevice* stream) { stream->write(bytes); });
}

std::map<QString, QByteArray> OutputFiles::kept() const {
    std::map<QString, QByteArray> files;
    for (const auto& [path, buffer] : m_buffers) {
        files[path] = buffer.data();
    }
    return files;
}

Status OutputFiles::status() const {
    const auto failed = std::ranges::find_if(
        m_files, [](const auto& file) { return file->error() != QFile::NoError; });
    return failed == m_files.end() ? Status() : cannotWrite(**failed);
}

Status OutputFiles::commit() {
    for (const auto& file : m_files) {
        if (file->error() != QFile::NoError || !file->flush() || !reachesTheDisk(*file)) {
            return cannotWrite(*file);
        }
    }
    for (const auto& file : m_files) {
        if (!file->commit()) {
            return cannotWrite(*file);
        }
    }
    m_files.clear();
    m_newFolders.clear();
    return {};
}

Status writeFile(const QString& path, const QByteArray& bytes, const QStringList& needed) {
    OutputFiles output(needed);
    return output.write(path, bytes).and_then([&] { return output.commit(); });
}

} // namespace sandtable
