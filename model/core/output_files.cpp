#include "model/core/output_files.h"

#include "model/core/folders.h"
#include "model/core/rename_journal.h"
#include "model/core/text.h"
#include "model/platform/file_system.h"

namespace sandtable {

OutputFiles::OutputFiles(QStringList needed, Guard guard)
    : m_needed(std::move(needed)), m_guard(std::move(guard)) {}

OutputFiles::OutputFiles(InMemory) : m_isInMemory(true) {}

OutputFiles::~OutputFiles() {
    m_files.clear();
    m_spools.clear();
    for (const QString& folder : std::as_const(m_newFolders)) {
        QDir().rmdir(folder); // This removes the folder only if it is empty.
    }
}

Result<QIODevice*> OutputFiles::open(const QString& path) {
    const QFileInfo target(path);
    if (target.exists() && !target.isFile()) {
        return failure(Text::tr("this is not a file, so it cannot be written; choose another name"),
                       path);
    }
    if (m_isInMemory) {
        m_buffers.erase(path);
        m_buffers[path].open(QIODevice::WriteOnly);
        return &m_buffers[path];
    }
    const Status allowed = checkNotNeeded(path, m_needed).and_then([&] {
        return target.exists() && m_guard ? m_guard(path) : Status();
    });
    if (!allowed) {
        return Failure(allowed.error());
    }
    allowManyOpenFiles(); // Every file stays open until all of them are complete.
    m_newFolders = missingFoldersAbove(path) + m_newFolders;
    QDir().mkpath(target.absolutePath()); // If this fails, opening the file reports why.
    StagedFile* file = m_files.emplace_back(std::make_unique<StagedFile>(path)).get();
    return file->begin().map([file]() -> QIODevice* { return file; });
}

Status OutputFiles::write(const QString& path, const QByteArray& bytes,
                          std::optional<QFile::Permissions> permissions) {
    return open(path).and_then([&](QIODevice* stream) {
        if (permissions && !m_isInMemory) {
            m_files.back()->setPermissions(*permissions);
        }
        stream->write(bytes);
        return m_isInMemory ? Status() : m_files.back()->status();
    });
}

bool OutputFiles::writeIfPossible(const QString& path, const QByteArray& bytes,
                                  QFile::Permissions permissions) {
    const std::size_t others = m_files.size();
    const Guard guard = std::exchange(m_guard, {});
    const bool isWritten = write(path, bytes, permissions).has_value();
    m_guard = guard;
    m_files.resize(isWritten ? m_files.size() : others);
    return isWritten;
}

Status OutputFiles::writePatched(const QString& path, const QByteArray& bytes, Origin origin) {
    m_origins[path] = std::move(origin);
    return write(path, bytes);
}

void OutputFiles::remove(const QString& path, Origin origin) {
    m_origins[path] = std::move(origin);
    m_unwanted << path;
}

Spool& OutputFiles::spoolBeside(const QString& path) {
    return m_isInMemory ? m_spools.emplace_back() : m_spools.emplace_back(path);
}

QStringList OutputFiles::paths() const {
    QStringList paths;
    for (const auto& file : m_files) {
        paths << file->path();
    }
    return paths;
}

std::map<QString, WantedFile> OutputFiles::wanted() const {
    std::map<QString, WantedFile> files;
    for (const auto& [path, origin] : m_origins) {
        files[path].origin = origin;
    }
    for (const auto& [path, buffer] : m_buffers) {
        files[path].bytes = buffer.data();
    }
    return files;
}

Status OutputFiles::status() const {
    for (const auto& file : m_files) {
        if (!file->status()) {
            return file->status();
        }
    }
    const auto spool =
        std::ranges::find_if(m_spools, [](const Spool& each) { return !each.status(); });
    return spool == m_spools.end() ? Status() : spool->status();
}

Status OutputFiles::commit() {
    if (Status whole = status(); !whole || (m_files.empty() && m_unwanted.isEmpty())) {
        return whole;
    }
    return replaceTogether(m_files, m_unwanted).map([this] {
        m_files.clear();
        m_unwanted.clear();
        m_newFolders.clear();
    });
}

Status checkNotNeeded(const QString& path, const QStringList& needed) {
    const QString real = QFileInfo(path).canonicalFilePath();
    const bool isNeeded = !real.isEmpty() && std::ranges::any_of(needed, [&](const QString& each) {
        const QString other = QFileInfo(each).canonicalFilePath();
        return !other.isEmpty() && liesWithin(real, other);
    });
    return isNeeded
               ? failure(Text::tr("the project itself needs this file; choose another name"), path)
               : Status();
}

Status writeFile(const QString& path, const QByteArray& bytes, const QStringList& needed) {
    OutputFiles output(needed);
    return output.write(path, bytes).and_then([&] { return output.commit(); });
}

} // namespace sandtable
