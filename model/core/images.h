#pragma once

#include "model/core/result.h"

#include <QByteArray>
#include <QImage>

namespace sandtable {

using ImagePtr = std::shared_ptr<const QImage>;

/// For a file dialog.
constexpr const char* imagePatterns = "*.png *.jpg *.jpeg *.tga *.dds *.bmp *.pgm";

/// Decodes what Qt reads, and TGA and DDS. One past the size limit is refused before it is
/// allocated. `path` is for errors.
Result<QImage> decodeImage(const QByteArray& bytes, const QString& path);

Result<QImage> readImage(const QString& path);

/// Uncompressed, of 32 bits a pixel if the image has alpha and otherwise 24.
QByteArray encodeTga(const QImage& image);
/// With all its smaller levels, as DXT5 if the image has alpha and otherwise DXT1.
QByteArray encodeDds(const QImage& image);

/// In the format that the name's extension stands for. Empty if that cannot be written.
QByteArray encodeImage(const QImage& image, const QString& name);

} // namespace sandtable
