#include "model/terrain/tiff_heightmap.h"

#include "model/core/images.h"
#include "model/core/limits.h"
#include "model/core/text.h"

#include <QFloat16>
#include <tiffio.h>
#include <tiffio.hxx>

#include <QtEndian>
#include <sstream>

namespace sandtable {
namespace {

template <class T> T tagOf(TIFF* file, ttag_t tag) {
    T value{};
    TIFFGetFieldDefaulted(file, tag, &value);
    return value;
}

/// An unsigned sample is a level. A signed one is in metres, and its lowest value means "no data".
template <class T> float heightAt(const char* bytes) {
    const auto sample = qFromUnaligned<T>(bytes);
    if constexpr (std::is_unsigned_v<T>) {
        return static_cast<float>(sample) / static_cast<float>(std::numeric_limits<T>::max());
    } else {
        return sample == std::numeric_limits<T>::lowest() ? NAN : static_cast<float>(sample);
    }
}

using SampleReader = float (*)(const char*);

SampleReader readerFor(int format, int bits) {
    const std::map<std::pair<int, int>, SampleReader> readers{
        {{SAMPLEFORMAT_UINT, 16}, heightAt<quint16>},
        {{SAMPLEFORMAT_UINT, 32}, heightAt<quint32>},
        {{SAMPLEFORMAT_INT, 16}, heightAt<qint16>},
        {{SAMPLEFORMAT_INT, 32}, heightAt<qint32>},
        {{SAMPLEFORMAT_IEEEFP, 16}, heightAt<qfloat16>},
        {{SAMPLEFORMAT_IEEEFP, 32}, heightAt<float>},
        {{SAMPLEFORMAT_IEEEFP, 64}, heightAt<double>}};
    return readers.contains({format, bits}) ? readers.at({format, bits}) : nullptr;
}

/// Reads the file a block at a time: a tile, or else a single row.
Result<Heightmap> readSamples(TIFF* file, glm::ivec2 size, SampleReader read) {
    const bool isTiled = TIFFIsTiled(file) != 0;
    const glm::ivec2 block = isTiled ? glm::ivec2(tagOf<quint32>(file, TIFFTAG_TILEWIDTH),
                                                  tagOf<quint32>(file, TIFFTAG_TILELENGTH))
                                     : glm::ivec2(size.x, 1);
    const bool isInterleaved = tagOf<quint16>(file, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    const qsizetype stride = qsizetype{tagOf<quint16>(file, TIFFTAG_BITSPERSAMPLE)} / 8 *
                             (isInterleaved ? tagOf<quint16>(file, TIFFTAG_SAMPLESPERPIXEL) : 1);
    const Failure unreadable = failure(Text::tr("the TIFF file is cut short, or its compression is "
                                                "not known; save it with LZW or ZIP compression"));
    const qsizetype blockBytes = isTiled ? TIFFTileSize(file) : TIFFScanlineSize(file);
    if (std::min(block.x, block.y) < 1 || blockBytes > limits::fileBytes ||
        blockBytes / stride / block.x < block.y) {
        return unreadable;
    }
    QByteArray buffer(blockBytes, 0);
    std::vector<float> samples;
    for (int top = 0; top < size.y; top += block.y) {
        const int bottom = std::min(top + block.y, size.y);
        samples.resize(static_cast<std::size_t>(bottom) * size.x);
        for (int left = 0; left < size.x; left += block.x) {
            if ((isTiled ? TIFFReadTile(file, buffer.data(), left, top, 0, 0)
                         : TIFFReadScanline(file, buffer.data(), top)) < 0) {
                return unreadable;
            }
            for (qsizetype y = top; y < bottom; ++y) {
                for (qsizetype x = left; x < std::min(left + block.x, size.x); ++x) {
                    samples[y * size.x + x] =
                        read(buffer.data() + ((y - top) * block.x + x - left) * stride);
                }
            }
        }
    }
    return heightmapOf(size.x, size.y, samples);
}

} // namespace

std::optional<Result<Heightmap>> readDeepTiff(const QByteArray& bytes) {
    if (!bytes.startsWith("II") && !bytes.startsWith("MM")) {
        return std::nullopt;
    }
    TIFFSetErrorHandler(nullptr);
    TIFFSetWarningHandler(nullptr);
    std::istringstream stream(bytes.toStdString());
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> file(TIFFStreamOpen("", &stream), TIFFClose);
    const SampleReader read = file ? readerFor(tagOf<quint16>(file.get(), TIFFTAG_SAMPLEFORMAT),
                                               tagOf<quint16>(file.get(), TIFFTAG_BITSPERSAMPLE))
                                   : nullptr;
    if (!read) {
        return std::nullopt;
    }
    const glm::uvec2 size(tagOf<quint32>(file.get(), TIFFTAG_IMAGEWIDTH),
                          tagOf<quint32>(file.get(), TIFFTAG_IMAGELENGTH));
    return checkImageSize(size.x, size.y).and_then([&] {
        return readSamples(file.get(), size, read);
    });
}

} // namespace sandtable
