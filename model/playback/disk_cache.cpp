#include "model/playback/disk_cache.h"

#include "model/core/spool.h"
#include "model/platform/user_folders.h"

#include <QDir>
#include <QStorageInfo>
#include <utility>

namespace sandtable {

DiskCache::Entry::Entry(std::shared_ptr<Spool> file, qint64 start, qint64 size)
    : m_file(std::move(file)), m_start(start), m_size(size) {}

std::optional<QByteArray> DiskCache::Entry::read() const {
    QByteArray bytes = m_file->read(m_start, m_size);
    return m_file->status() ? std::optional(std::move(bytes)) : std::nullopt;
}

QString DiskCache::defaultFolder() {
    return userCacheFolder() + "/battles";
}

DiskCache::DiskCache(QString folder) : m_folder(std::move(folder)) {
    // A running editor keeps its files: Windows refuses to remove them, and Linux gives them no
    // name.
    QDir files(m_folder);
    for (const QString& name : files.entryList({".spool.*"}, QDir::Files | QDir::Hidden)) {
        files.remove(name);
    }
}

std::optional<DiskCache::Entry> DiskCache::write(const QByteArray& bytes, std::size_t budget) {
    constexpr std::size_t filesInBudget = 64;
    const std::size_t total = this->bytes() + bytes.size();
    if (total > budget) {
        return std::nullopt;
    }
    std::shared_ptr<Spool> file = m_files.empty() ? nullptr : m_files.back().lock();
    if (const std::size_t fileSize = budget / filesInBudget;
        !file || !file->status() || std::cmp_greater_equal(file->size(), fileSize)) {
        file = newFile();
        if (std::cmp_less(QStorageInfo(m_folder).bytesAvailable(), total + 2 * fileSize)) {
            return std::nullopt;
        }
    }
    const qint64 start = file->append(bytes);
    return file->status() ? std::optional(Entry(file, start, bytes.size())) : std::nullopt;
}

std::size_t DiskCache::bytes() const {
    std::size_t sum = 0;
    for (const std::weak_ptr<Spool>& each : m_files) {
        const std::shared_ptr<Spool> file = each.lock();
        sum += file ? file->size() : 0;
    }
    return sum;
}

std::shared_ptr<Spool> DiskCache::newFile() {
    const QDir folder(m_folder);
    folder.mkpath(".");
    auto file = std::make_shared<Spool>(folder.filePath("log"));
    std::erase_if(m_files, std::mem_fn(&std::weak_ptr<Spool>::expired));
    m_files.push_back(file);
    return file;
}

} // namespace sandtable
