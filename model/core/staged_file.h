#pragma once

#include "model/core/result.h"

#include <QSaveFile>
#include <system_error>

namespace sandtable {

/// The new content of a file, on its way to the disk. Every byte of output passes through here.
/// It is written beside its target, and leaves no trace unless it is staged.
class StagedFile final : public QSaveFile {
public:
    /// If the path is a symbolic link, the link stays and the file that it leads to is the target.
    explicit StagedFile(const QString& path);

    /// Opens the stream. The new file takes the permissions of the one that it will replace.
    Status begin();

    /// Waits until all that was written is on the disk.
    Status sync();

    /// Closes the stream, and gives the file the hidden name `fileName()`.
    Status stage();

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const QString& target() const { return m_target; }

    /// The first failure, which lasts.
    [[nodiscard]] const Status& status() const { return m_status; }

protected:
    qint64 writeData(const char* data, qint64 size) override;

private:
    void fail(std::error_code error);

    QString m_path;
    QString m_target;
    Status m_status;
    qint64 m_unsyncedBytes = 0;
};

/// Calls `write` with what is left of the bytes until it has taken them all or fails. Qt gives no
/// reason for a short write, and the next attempt has one.
template <class Write> bool writeAll(QByteArrayView bytes, Write write) {
    while (!bytes.isEmpty()) {
        const qint64 written = write(bytes.data(), bytes.size());
        if (written <= 0) {
            return false;
        }
        bytes = bytes.sliced(written);
    }
    return true;
}

} // namespace sandtable
