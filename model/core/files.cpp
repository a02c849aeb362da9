#include "model/core/files.h"

#include "model/core/limits.h"
#include "model/core/text.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>

namespace sandtable {
namespace {

Failure cannotWrite(const QSaveFile& file) {
    return failure(Text::tr("cannot write the file (%1); choose another place or free this one")
                       .arg(file.errorString()),
                   file.fileName());
}

} // namespace

Status checkReadable(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists()) {
        return failure(Text::tr("the file does not exist; check its path"), path);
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

QByteArray headOf(const QString& path) {
    QFile file(path);
    return checkReadable(path) && file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
}

Result<QImage> decodeImage(const QByteArray& bytes, const QString& path) {
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > limits::imageSide) {
        return failure(Text::tr("the image is larger than the limit of %1 pixels on a side")
                           .arg(limits::imageSide),
                       path);
    }
    QImageReader::setAllocationLimit(0); // Qt's own cap would refuse images within our limit.
    const QImage image = reader.read();
    if (image.isNull()) {
        return failure(Text::tr("the image cannot be read (%1); save it again as PNG or JPEG")
                           .arg(reader.errorString()),
                       path);
    }
    return image;
}

Result<QImage> readImage(const QString& path) {
    return readFile(path).and_then(
        [&](const QByteArray& bytes) { return decodeImage(bytes, path); });
}

Result<QIODevice*> OutputFiles::open(const QString& path) {
    const QFileInfo target(path);
    if (target.exists() && !target.isFile()) {
        return failure(Text::tr("this is not a file, so it cannot be written; choose another name"),
                       path);
    }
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

Status OutputFiles::commit() {
    for (const auto& file : m_files) {
        if (file->error() != QFile::NoError || !file->flush()) {
            return cannotWrite(*file);
        }
    }
    for (const auto& file : m_files) {
        if (!file->commit()) {
            return cannotWrite(*file);
        }
    }
    m_files.clear();
    return {};
}

Status writeFile(const QString& path, const QByteArray& bytes) {
    OutputFiles output;
    return output.write(path, bytes).and_then([&] { return output.commit(); });
}

} // namespace sandtable
