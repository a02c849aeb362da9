#pragma once

#include "model/core/result.h"
#include "model/platform/export.h"

#include <QSaveFile>
#include <system_error>

namespace sandtable {

/// The new contents of a file, written beside it under a temporary name. Every byte of output
/// passes through this class. Nothing is left on disk unless `stage` is called.
class SANDTABLE_API StagedFile final : public QSaveFile {
public:
    /// If the path is a symbolic link, the link stays and the file that it leads to is replaced.
    explicit StagedFile(const QString& path);

    /// Opens the stream. The new file takes the permissions of the one that it will replace.
    Status begin();

    /// Waits until all that was written is on the disk.
    Status sync();

    /// Closes the stream, and gives the file the hidden name `fileName()`.
    Status stage();

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const QString& target() const { return m_target; }

    /// Returns the first failure, if any. A failure is never cleared.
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

/// Calls `write` with the remaining bytes until it has taken them all or fails. Qt gives no reason
/// for a short write, but the next attempt fails with one.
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
