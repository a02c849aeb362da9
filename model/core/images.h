#pragma once

#include "model/core/result.h"
#include "model/platform/export.h"

#include <QByteArray>
#include <QImage>

namespace sandtable {

using ImagePtr = std::shared_ptr<const QImage>;

/// The name patterns of readable images, for a file dialog.
constexpr const char* imagePatterns =
    "*.png *.jpg *.jpeg *.tga *.dds *.bmp *.pgm *.webp *.tif *.tiff";

/// Decodes TGA, DDS, uncompressed KTX2 and every format that Qt reads. An image over the size limit
/// is refused before it is allocated. `path` is used only in errors.
SANDTABLE_API Result<QImage> decodeImage(const QByteArray& bytes, const QString& path);

SANDTABLE_API bool isKtx2(const QByteArray& bytes);

/// Fails if a side of an image is over the limit.
Status checkImageSize(qint64 width, qint64 height);

SANDTABLE_API Result<QImage> readImage(const QString& path);

/// Encodes an uncompressed TGA file, with 32 bits a pixel if the image has alpha and otherwise 24.
SANDTABLE_API QByteArray encodeTga(const QImage& image);
/// Encodes a DDS file with a full mip chain, as DXT5 if the image has alpha and otherwise DXT1.
SANDTABLE_API QByteArray encodeDds(const QImage& image);

/// Encodes the image in the format of `name`'s extension. Empty if that format cannot be written.
SANDTABLE_API QByteArray encodeImage(const QImage& image, const QString& name);

} // namespace sandtable
