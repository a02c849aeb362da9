#include "model/core/spool.h"

#include "model/core/file_errors.h"
#include "model/core/staged_file.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryFile>

namespace sandtable {

Spool::Spool() : m_device(std::make_unique<QBuffer>()) {
    m_device->open(QIODevice::ReadWrite);
}

Spool::Spool(const QString& beside)
    : m_device(std::make_unique<QTemporaryFile>(QFileInfo(beside).dir().filePath(".spool"))),
      m_beside(beside) {
    // The file is unbuffered because a `SpooledList` reads small blocks from all over it.
    require(m_device->open(QIODevice::ReadWrite | QIODevice::Unbuffered));
}

void Spool::require(bool hasWorked) {
    if (!hasWorked && m_status) {
        m_status = cannotWrite(m_beside, lastFileError());
    }
}

qint64 Spool::append(QByteArrayView bytes) {
    require(m_status && (m_device->pos() == m_size || m_device->seek(m_size)) &&
            writeAll(bytes, [this](const char* rest, qint64 size) {
                return m_device->write(rest, size);
            }));
    return std::exchange(m_size, m_size + bytes.size());
}

QByteArray Spool::read(qint64 start, qint64 size) {
    QByteArray bytes(size, 0);
    require(m_status && m_device->seek(start) && m_device->read(bytes.data(), size) == size);
    return bytes;
}

void Spool::drain(const std::function<void(const QByteArray&)>& take) {
    constexpr qint64 piece = 3 << 18;
    for (qint64 start = 0; start < m_size && m_status; start += piece) {
        take(read(start, std::min(piece, m_size - start)));
    }
    clear();
}

void Spool::clear() {
    m_size = 0;
    if (auto* file = qobject_cast<QFile*>(m_device.get())) {
        file->resize(0);
    }
}

} // namespace sandtable
