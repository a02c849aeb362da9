#include "model/terrain/heightmap.h"

#include "model/core/hash_rng.h"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

bool isHeight(float sample) {
    return sample > -12e3F && sample < 1e6F && sample != -9999;
}

/// Returns the lowest and the highest sample that is a height, or zeros if there is none.
std::pair<float, float> rangeOf(const std::vector<float>& samples) {
    std::optional<std::pair<float, float>> range;
    for (const float sample : samples) {
        if (isHeight(sample)) {
            range = range
                        ? std::pair(std::min(range->first, sample), std::max(range->second, sample))
                        : std::pair(sample, sample);
        }
    }
    return range.value_or(std::pair(0.0F, 0.0F));
}

} // namespace

Heightmap heightmapOf(int columns, int rows, const std::vector<float>& samples) {
    const auto [lowest, highest] = rangeOf(samples);
    Heightmap map{std::max(2, columns), std::max(2, rows), {}};
    constexpr float overshoot = 0.05F; // Filtering leaves levels a little out of their range.
    if (lowest < -overshoot || highest > 1 + overshoot) {
        map.metres = highest - lowest;
    } else {
        map.highest = std::max(1.0F, highest);
    }
    map.levels.reserve(static_cast<std::size_t>(map.columns) * map.rows);
    for (int row = 0; row < map.rows; ++row) {
        for (int column = 0; column < map.columns; ++column) {
            const float sample =
                samples[static_cast<std::size_t>(std::min(row, rows - 1)) * columns +
                        std::min(column, columns - 1)];
            const float height = isHeight(sample) ? sample : lowest;
            map.levels.push_back(!map.metres       ? height
                                 : *map.metres > 0 ? (height - lowest) / *map.metres
                                                   : 0);
        }
    }
    return map;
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
