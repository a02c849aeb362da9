#include "plugins/models/assimp/qt_io_system.h"

#include "model/core/files.h"
#include "plugins/models/assimp/plain_text.h"

#include <assimp/IOStream.hpp>

#include <QBuffer>
#include <QFile>
#include <QUrl>

namespace sandtable::models {
namespace {

class FileStream : public Assimp::IOStream {
public:
    explicit FileStream(const QByteArray& bytes) {
        m_file.setData(bytes);
        m_file.open(QIODevice::ReadOnly);
    }

    size_t Read(void* buffer, size_t size, size_t count) override {
        const qint64 read = m_file.read(static_cast<char*>(buffer),
                                        static_cast<qint64>(size) * static_cast<qint64>(count));
        return read > 0 ? static_cast<size_t>(read) / size : 0;
    }
    size_t Write(const void* /*buffer*/, size_t /*size*/, size_t /*count*/) override { return 0; }

    aiReturn Seek(size_t offset, aiOrigin origin) override {
        const qint64 base = origin == aiOrigin_SET   ? 0
                            : origin == aiOrigin_CUR ? m_file.pos()
                                                     : m_file.size();
        const qint64 position = base + static_cast<qint64>(offset);
        return position >= 0 && position <= m_file.size() && m_file.seek(position)
                   ? aiReturn_SUCCESS
                   : aiReturn_FAILURE;
    }
    [[nodiscard]] size_t Tell() const override { return m_file.pos(); }
    [[nodiscard]] size_t FileSize() const override { return m_file.size(); }
    void Flush() override {}

private:
    QBuffer m_file;
};

} // namespace

QString QtIoSystem::pathOnDisk(const char* path) const {
    const QString plain = m_alias == path ? m_modelPath : path;
    // glTF percent-encodes the files that it refers to, and Assimp passes them on as they are.
    QString found = QFile::exists(plain) ? plain : QUrl::fromPercentEncoding(path);
    if (found != m_modelPath && !m_sideFiles.contains(found)) {
        m_sideFiles << found;
    }
    return found;
}

bool QtIoSystem::Exists(const char* path) const {
    return QFile::exists(pathOnDisk(path));
}

Assimp::IOStream* QtIoSystem::Open(const char* path, const char* /*mode*/) {
    const Result<QByteArray> bytes = readFile(pathOnDisk(path));
    const bool isText = QStringList{".obj", ".mtl", ".dae", ".bvh"}.contains(QString(path).right(4),
                                                                             Qt::CaseInsensitive);
    return bytes ? new FileStream(isText ? plainText(*bytes) : *bytes) : nullptr;
}

void QtIoSystem::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace sandtable::models
