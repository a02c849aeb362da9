#include "model/core/images.h"

#include "model/core/files.h"
#include "model/core/limits.h"
#include "model/core/text.h"

#include <squish.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>
#include <array>
#include <mutex>

namespace sandtable {
namespace {

Failure unreadable(const QString& cause) {
    return failure(
        Text::tr("the image cannot be read (%1); save it again as PNG or JPEG").arg(cause));
}

Result<QImage> decodeWithQt(QImageReader& reader) {
    return checkImageSize(reader.size().width(), reader.size().height())
        .and_then([&]() -> Result<QImage> {
            QImageReader::setAllocationLimit(0); // Qt's cap would refuse images within our limit.
            const QImage image = reader.read();
            return image.isNull() ? unreadable(reader.errorString()) : Result<QImage>(image);
        });
}

/// Whether a TGA file has data for that many pixels. stb_image would make up the missing ones.
bool holdsPixels(const QByteArray& tga, qint64 pixels) {
    constexpr qint64 headerBytes = 18;
    const auto byte = [&](qint64 at) { return at < tga.size() ? qint64{uchar(tga[at])} : 0; };
    const qint64 pixelBytes = (byte(16) + 7) / 8;
    const qint64 paletteBytes = byte(1) * (byte(5) + 256 * byte(6)) * ((byte(7) + 7) / 8);
    qint64 end = headerBytes + byte(0) + paletteBytes;
    const bool isRunLengthCoded = (byte(2) & 8) != 0;
    while (pixels > 0 && end <= tga.size()) {
        const qint64 packet = isRunLengthCoded ? byte(end++) : 0;
        const qint64 count = isRunLengthCoded ? std::min(pixels, packet % 128 + 1) : pixels;
        end += pixelBytes * (packet >= 128 ? 1 : count);
        pixels -= count;
    }
    return end <= tga.size();
}

/// Decodes TGA, the last format tried because it has no signature. Qt's reader refuses most TGAs.
Result<QImage> decodeTga(const QByteArray& bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.constData());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory(data, size, &width, &height, nullptr) ||
        !holdsPixels(bytes, qint64{width} * height)) {
        return unreadable(Text::tr("it is cut short, or in an unknown format"));
    }
    return checkImageSize(width, height).and_then([&]() -> Result<QImage> {
        stbi_uc* pixels = stbi_load_from_memory(data, size, &width, &height, nullptr, 4);
        if (!pixels) {
            return unreadable(Text::tr("it is damaged"));
        }
        return QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels);
    });
}

/// Reads the top mip level of a KTX2 file of plain 8-bit RGB or RGBA pixels.
Result<QImage> decodeKtx2(const QByteArray& bytes) {
    enum Offset {
        VulkanFormat = 12,
        Width = 20,
        Height = 24,
        Supercompression = 44,
        TopLevel = 80
    };
    const QByteArray header = bytes.left(TopLevel + 4).leftJustified(TopLevel + 4, 0);
    const auto word = [&](Offset at) {
        return qint64{qFromLittleEndian<quint32>(header.data() + at)};
    };
    const qint64 format = word(VulkanFormat);
    const qint64 channels = format == 37 || format == 43 ? 4 : format == 23 || format == 29 ? 3 : 0;
    if (channels == 0 || word(Supercompression) != 0) {
        return unreadable(Text::tr("it is compressed KTX2"));
    }
    return checkImageSize(word(Width), word(Height)).and_then([&]() -> Result<QImage> {
        const qint64 size = word(Width) * word(Height) * channels;
        if (size == 0 || word(TopLevel) < header.size() || word(TopLevel) + size > bytes.size()) {
            return unreadable(Text::tr("it is cut short"));
        }
        return QImage(reinterpret_cast<const uchar*>(bytes.data()) + word(TopLevel),
                      static_cast<int>(word(Width)), static_cast<int>(word(Height)),
                      word(Width) * channels,
                      channels == 4 ? QImage::Format_RGBA8888 : QImage::Format_RGB888)
            .copy();
    });
}

/// Reads the top mip level of a DDS file: DXT1, DXT3 or DXT5 blocks, or pixels with bit masks.
class DdsReader {
public:
    explicit DdsReader(const QByteArray& bytes) : m_bytes(bytes) {}

    [[nodiscard]] Result<QImage> read() const {
        return checkImageSize(word(Width), word(Height)).and_then([this]() -> Result<QImage> {
            const QSize size(static_cast<int>(word(Width)), static_cast<int>(word(Height)));
            if (size.isEmpty()) {
                return cutShort();
            }
            return (word(Flags) & isCompressed) != 0 ? readBlocks(size) : readPixels(size);
        });
    }

private:
    enum Offset {
        Height = 12,
        Width = 16,
        Flags = 80,
        Code = 84,
        Bits = 88,
        Masks = 92,
        Data = 128
    };
    static constexpr quint32 hasAlpha = 1;
    static constexpr quint32 isCompressed = 4;
    static constexpr qsizetype extensionBytes = 20; ///< The extra header of a "DX10" file.

    static Failure cutShort() { return unreadable(Text::tr("it is cut short")); }

    [[nodiscard]] quint32 word(qsizetype offset) const {
        return offset + 4 > m_bytes.size() ? 0
                                           : qFromLittleEndian<quint32>(m_bytes.data() + offset);
    }

    [[nodiscard]] Result<QImage> readBlocks(QSize size) const {
        const QByteArray code = m_bytes.mid(Code, 4);
        const bool isExtended = code == "DX10";
        const auto is = [&](const char* name, quint32 firstDxgiFormat) {
            return isExtended ? word(Data) - firstDxgiFormat < 3 : code == name;
        };
        const int kind = is("DXT1", 70)   ? squish::kDxt1
                         : is("DXT3", 73) ? squish::kDxt3
                         : is("DXT5", 76) ? squish::kDxt5
                                          : 0;
        if (kind == 0) {
            return unreadable(Text::tr("its compression is none of DXT1, DXT3 and DXT5"));
        }
        const qsizetype start = Data + (isExtended ? extensionBytes : 0);
        if (m_bytes.size() - start <
            squish::GetStorageRequirements(size.width(), size.height(), kind)) {
            return cutShort();
        }
        QImage image(size, QImage::Format_RGBA8888);
        squish::DecompressImage(image.bits(), size.width(), size.height(), m_bytes.data() + start,
                                kind);
        return image;
    }

    [[nodiscard]] Result<QImage> readPixels(QSize size) const {
        const qsizetype stride = word(Bits) / 8;
        if (stride < 1 || stride > 4 ||
            m_bytes.size() - Data < stride * size.width() * size.height()) {
            return cutShort();
        }
        const auto channel = [this](quint32 pixel, int index) {
            const quint32 own = word(Masks + 4 * index);
            const quint32 mask = own != 0 ? own : word(Masks); // Greyscale has only one mask.
            return mask == 0 ? 0 : static_cast<int>(quint64{pixel & mask} * 255 / mask);
        };
        QImage image(size, QImage::Format_ARGB32);
        const char* next = m_bytes.data() + Data;
        for (int y = 0; y < size.height(); ++y) {
            auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = 0; x < size.width(); ++x, next += stride) {
                std::array<char, 4> padded{};
                std::copy_n(next, stride, padded.begin());
                const auto pixel = qFromLittleEndian<quint32>(padded.data());
                line[x] = qRgba(channel(pixel, 0), channel(pixel, 1), channel(pixel, 2),
                                (word(Flags) & hasAlpha) != 0 ? channel(pixel, 3) : 255);
            }
        }
        return image;
    }

    const QByteArray& m_bytes;
};

} // namespace

Status checkImageSize(qint64 width, qint64 height) {
    if (std::max(width, height) > limits::imageSide) {
        return failure(Text::tr("the image is larger than the limit of %1 pixels on a side")
                           .arg(limits::imageSide));
    }
    return {};
}

bool isKtx2(const QByteArray& bytes) {
    return bytes.startsWith("\xABKTX 20\xBB");
}

Result<QImage> decodeImage(const QByteArray& bytes, const QString& path) {
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    // Qt takes the first bytes of a TGA file for those of an icon.
    const bool qtReads =
        reader.canRead() && !QByteArrayList{"ico", "cur", "tga", "wbmp"}.contains(reader.format());
    Result<QImage> image = bytes.startsWith("DDS ") ? DdsReader(bytes).read()
                           : isKtx2(bytes)          ? decodeKtx2(bytes)
                           : qtReads                ? decodeWithQt(reader)
                                                    : decodeTga(bytes);
    if (!image) {
        image.error().file = path;
    }
    return image;
}

QByteArray encodeTga(const QImage& image) {
    static std::once_flag once;
    std::call_once(once, [] { stbi_write_tga_with_rle = 0; });
    const int channels = image.hasAlphaChannel() ? 4 : 3;
    const QImage rows =
        image.convertedTo(channels == 4 ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    QByteArray pixels;
    for (int y = 0; y < rows.height(); ++y) {
        pixels.append(reinterpret_cast<const char*>(rows.constScanLine(y)),
                      qsizetype{rows.width()} * channels);
    }
    QByteArray file;
    stbi_write_tga_to_func(
        [](void* target, void* bytes, int size) {
            static_cast<QByteArray*>(target)->append(static_cast<const char*>(bytes), size);
        },
        &file, rows.width(), rows.height(), channels, pixels.constData());
    return file;
}

QByteArray encodeDds(const QImage& image) {
    const int kind = image.hasAlphaChannel() ? squish::kDxt5 : squish::kDxt1;
    QByteArrayList levels;
    for (QImage level = image;;
         level = level.scaled((level.size() / 2).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                              Qt::SmoothTransformation)) {
        QByteArray& blocks = levels.emplace_back(
            squish::GetStorageRequirements(level.width(), level.height(), kind), 0);
        squish::CompressImage(level.convertedTo(QImage::Format_RGBA8888).constBits(), level.width(),
                              level.height(), blocks.data(), kind | squish::kColourRangeFit);
        if (level.size() == QSize(1, 1)) {
            break;
        }
    }
    constexpr int headerFlags = 0xA1007;
    constexpr int mipmappedTextureCaps = 0x401008;
    QByteArray header = QByteArray("DDS ").leftJustified(128, 0);
    for (const auto& [offset, word] :
         std::initializer_list<std::pair<int, qsizetype>>{{4, 124},
                                                          {8, headerFlags},
                                                          {12, image.height()},
                                                          {16, image.width()},
                                                          {20, levels.front().size()},
                                                          {28, levels.size()},
                                                          {76, 32},
                                                          {80, 4},
                                                          {108, mipmappedTextureCaps}}) {
        qToLittleEndian(static_cast<quint32>(word), header.data() + offset);
    }
    return header.replace(84, 4, kind == squish::kDxt5 ? "DXT5" : "DXT1") + levels.join();
}

Result<QImage> readImage(const QString& path) {
    return readFile(path).and_then(
        [&](const QByteArray& bytes) { return decodeImage(bytes, path); });
}

QByteArray encodeImage(const QImage& image, const QString& name) {
    const QByteArray suffix = QFileInfo(name).suffix().toLower().toLatin1();
    if (suffix == "tga" || suffix == "dds") {
        return suffix == "tga" ? encodeTga(image) : encodeDds(image);
    }
    constexpr int bestJpeg = 100;
    QBuffer bytes;
    return !suffix.isEmpty() && image.save(&bytes, suffix, suffix == "png" ? -1 : bestJpeg)
               ? bytes.data()
               : QByteArray();
}

} // namespace sandtable
