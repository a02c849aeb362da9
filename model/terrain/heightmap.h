#pragma once

#include "model/terrain/layer.h"

#include <QImage>
#include <memory>
#include <vector>

namespace sandtable {

/// The shape of the ground before any sculpting, row by row from -Z. At least 2 by 2.
struct Heightmap {
    int columns = 2;
    int rows = 2;
    std::vector<float> levels = {0, 0, 0,
                                 0}; ///< From 0 for black to 1 for white; metres for a mesh.
    float highest = 1;               ///< No level is higher.

    /// Bilinear, with shares from 0 to 1 across it.
    [[nodiscard]] float levelAt(glm::vec2 shares) const {
        return bilinear({columns - 1, rows - 1}, shares, [this](glm::ivec2 pixel) {
            return levels[static_cast<std::size_t>(pixel.y) * columns + pixel.x];
        });
    }
};

using HeightmapPtr = std::shared_ptr<const Heightmap>;

/// An image of any depth, colour and proportions, or a square of 16-bit little-endian RAW.
Result<Heightmap> readHeightmap(const QString& path);

/// Random hills, that many to a side. They are the same on every machine.
Heightmap makeHills(std::uint32_t seed, float hillsOnASide);

/// Smooth noise in [0, 1) that varies over a distance of 1.
float valueNoise(glm::vec2 point, std::uint64_t seed);

} // namespace sandtable
