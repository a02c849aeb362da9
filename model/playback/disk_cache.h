#pragma once

#include "model/platform/export.h"

#include <QByteArray>
#include <QString>
#include <memory>
#include <optional>
#include <vector>

namespace sandtable {

class Spool;

/// Keeps bytes in temporary files for as long as their entries exist. It takes at most half of the
/// disk's free space.
class SANDTABLE_API DiskCache {
public:
    class SANDTABLE_API Entry {
    public:
        /// None if the file can no longer be read.
        [[nodiscard]] std::optional<QByteArray> read() const;

    private:
        friend DiskCache;
        Entry(std::shared_ptr<Spool> file, qint64 start, qint64 size);

        std::shared_ptr<Spool> m_file;
        qint64 m_start;
        qint64 m_size;
    };

    static QString defaultFolder();

    /// The folder is made when it is first needed. Files that a crash has left there are removed.
    explicit DiskCache(QString folder);

    /// None if the files would then hold more than `budget` bytes, or cannot be written.
    std::optional<Entry> write(const QByteArray& bytes, std::size_t budget);

    /// The size of all the files. A file goes when its last entry does.
    [[nodiscard]] std::size_t bytes() const;

private:
    std::shared_ptr<Spool> newFile();

    QString m_folder;
    std::vector<std::weak_ptr<Spool>> m_files; ///< The last is being written.
};

} // namespace sandtable
