#include "model/terrain/heightmap.h"

#include "model/core/files.h"
#include "model/core/hash_rng.h"
#include "model/core/images.h"
#include "model/core/text.h"

#include <QtEndian>
#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

Heightmap fromImage(const QImage& image) {
    const QImage grey = image.convertToFormat(QImage::Format_Grayscale16);
    Heightmap map{std::max(2, grey.width()), std::max(2, grey.height()), {}};
    map.levels.reserve(static_cast<std::size_t>(map.columns) * map.rows);
    for (int row = 0; row < map.rows; ++row) {
        const auto* line = reinterpret_cast<const std::uint16_t*>(
            grey.constScanLine(std::min(row, grey.height() - 1)));
        for (int column = 0; column < map.columns; ++column) {
            map.levels.push_back(static_cast<float>(line[std::min(column, grey.width() - 1)]) /
                                 65535);
        }
    }
    return map;
}

Result<QImage> decodeRaw(const QByteArray& bytes, const QString& path) {
    const auto side =
        static_cast<int>(std::lround(std::sqrt(static_cast<double>(bytes.size()) / 2)));
    if (qsizetype{side} * side * 2 != bytes.size()) {
        return failure(Text::tr("%1 bytes are not a square of 16-bit heights; export a square RAW, "
                                "or a PNG")
                           .arg(bytes.size()),
                       path);
    }
    QImage image(side, side, QImage::Format_Grayscale16);
    for (int row = 0; row < side; ++row) {
        qFromLittleEndian<quint16>(bytes.data() + qsizetype{row} * side * 2, side,
                                   image.scanLine(row));
    }
    return image;
}

} // namespace

Result<Heightmap> readHeightmap(const QString& path) {
    const bool isRaw =
        path.endsWith(".raw", Qt::CaseInsensitive) || path.endsWith(".r16", Qt::CaseInsensitive);
    return readFile(path)
        .and_then([&](const QByteArray& bytes) {
            return isRaw ? decodeRaw(bytes, path) : decodeImage(bytes, path);
        })
        .map(fromImage);
}

float valueNoise(glm::vec2 point, std::uint64_t seed) {
    const glm::ivec2 cell(glm::floor(point));
    const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, glm::fract(point));
    const auto at = [&](int x, int z) {
        return HashRng(seed).with(cell.x + x).with(cell.y + z).uniform();
    };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), share.x), glm::mix(at(0, 1), at(1, 1), share.x),
                    share.y);
}

Heightmap makeHills(std::uint32_t seed, float hillsOnASide) {
    constexpr int spans = 256;
    constexpr std::array<float, 4> octaves{0.68F, 0.22F, 0.07F, 0.03F};
    Heightmap map{spans + 1, spans + 1, {}};
    for (int index = 0; index < map.columns * map.rows; ++index) {
        glm::vec2 point =
            (glm::vec2(index % map.columns, index / map.columns) / float{spans} - 0.5F) *
            hillsOnASide * 2.0F;
        float level = 0;
        for (std::size_t octave = 0; octave < octaves.size(); ++octave) {
            // Turning each octave hides the grid that the noise is made on.
            point = glm::vec2(0.8F * point.x - 0.6F * point.y, 0.6F * point.x + 0.8F * point.y);
            level +=
                octaves[octave] * valueNoise(point, std::uint64_t{seed} * octaves.size() + octave);
            point *= 2;
        }
        map.levels.push_back(level * level); // Squaring gives wide valleys and fewer summits.
    }
    return map;
}

} // namespace sandtable
