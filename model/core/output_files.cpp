#include "model/core/files.h"
#include "model/core/switchover.h"
#include "model/core/system_text.h"
#include "model/core/text.h"

#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace sandtable {
namespace {

/// Sets the disk to work on a long file while more is being made, so that little is left to wait
/// for at the end.
class EagerFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        const qint64 written = QSaveFile::writeData(data, size);
        constexpr qint64 bytesAtATime = 8 << 20;
        if (m_waiting += size; m_waiting >= bytesAtATime) {
            m_waiting = 0;
#ifdef Q_OS_LINUX
            // Only a hint: if the disk fails, `reachesTheDisk` hears of it.
            sync_file_range(handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
        }
        return written;
    }

private:
    qint64 m_waiting = 0; ///< Bytes.
};

Failure failureOf(const QSaveFile& file) {
    return cannotWrite(file.fileName(), file.errorString());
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

OutputFiles::~OutputFiles() {
    m_files.clear();
    m_spools.clear();
    for (const QString& folder : std::as_const(m_newFolders)) {
        QDir().rmdir(folder); // Only an empty one goes.
    }
}

Result<QIODevice*> OutputFiles::open(const QString& path) {
    allowManyOpenFiles();
    if (m_keep == Keep::OnDisk) {
        settleSwitchover(path);
    }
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
    auto file = std::make_unique<EagerFile>(path);
    if (!file->open(QIODevice::WriteOnly)) {
        return failureOf(*file);
    }
    return m_files.emplace_back(std::move(file)).get();
}

Status OutputFiles::write(const QString& path, const QByteArray& bytes) {
    return open(path).map([&](QIODevice* stream) { stream->write(bytes); });
}

Spool& OutputFiles::spoolBeside(const QString& path) {
    return m_keep == Keep::InMemory ? m_spools.emplace_back() : m_spools.emplace_back(path);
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
    if (failed != m_files.end()) {
        return failureOf(**failed);
    }
    const auto spool =
        std::ranges::find_if(m_spools, [](const Spool& each) { return !each.status(); });
    return spool == m_spools.end() ? Status() : spool->status();
}

Status OutputFiles::commit(Order order) {
    if (Status whole = status(); !whole) {
        return whole;
    }
    std::map<QString, int> handles;
    for (const auto& file : m_files) {
        if (!file->flush() || !reachesTheDisk(*file)) {
            return failureOf(*file);
        }
        handles[file->fileName()] = file->handle();
    }
    const auto oneByOne = [this]() -> Status {
        const auto failed =
            std::ranges::find_if(m_files, [](const auto& file) { return !file->commit(); });
        return failed == m_files.end() ? Status() : failureOf(**failed);
    };
    const bool isPlain = order == Order::AsOpened || handles.size() < 2;
    return (isPlain ? oneByOne() : switchOver(handles, oneByOne)).map([this] {
        m_files.clear();
        m_newFolders.clear();
    });
}

} // namespace sandtable
