#pragma once

#include "model/core/diagnostic.h"
#include "model/platform/export.h"
#include "model/terrain/layer.h"

#include <memory>
#include <vector>

namespace sandtable {

/// The shape of the ground before any sculpting, row by row from -Z. It is at least 2 by 2 pixels.
struct Heightmap {
    int columns = 2;
    int rows = 2;
    /// An image's levels run from 0 for black to 1 for white. A mesh's levels are in metres.
    std::vector<float> levels = {0, 0, 0, 0};
    float highest = 1; ///< An upper bound on `levels`.
    /// The metres from level 0 to level 1, if the file holds real heights.
    std::optional<float> metres{};
    Diagnostics warnings{};

    /// Samples bilinearly. `uv` runs from 0 to 1 across the map.
    [[nodiscard]] float levelAt(glm::vec2 uv) const {
        return bilinear({columns - 1, rows - 1}, uv, [this](glm::ivec2 pixel) {
            return levels[static_cast<std::size_t>(pixel.y) * columns + pixel.x];
        });
    }
};

using HeightmapPtr = std::shared_ptr<const Heightmap>;

/// Makes a heightmap of a grid of samples. Samples between 0 and 1 are levels. Any others are taken
/// for metres, and are stretched from the lowest to the highest. A sample that is not a height,
/// such as NaN or a survey's -9999 for "no data", is as low as the lowest.
Heightmap heightmapOf(int columns, int rows, const std::vector<float>& samples);

/// Generates random hills, about `hillsOnASide` along each side. They are the same on every
/// machine.
SANDTABLE_API Heightmap makeHills(std::uint32_t seed, float hillsOnASide);

/// Smooth noise in [0, 1) that varies over a distance of 1.
SANDTABLE_API float valueNoise(glm::vec2 point, std::uint64_t seed);

} // namespace sandtable
