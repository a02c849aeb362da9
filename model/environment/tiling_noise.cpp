#include "model/environment/tiling_noise.h"

#include "model/core/hash_rng.h"

#include <glm/common.hpp>

namespace sandtable {

float tilingNoise(glm::vec2 uv, int cells, int octaves) {
    float sum = 0;
    float total = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave, cells *= 2, weight /= 2) {
        const glm::vec2 point = glm::fract(uv) * static_cast<float>(cells);
        const glm::ivec2 corner(point);
        const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, glm::fract(point));
        const auto alongRow = [&](int row) {
            const HashRng rng = HashRng(cells).with(row % cells);
            return glm::mix(rng.with(corner.x % cells).uniform(),
                            rng.with((corner.x + 1) % cells).uniform(), share.x);
        };
        sum += weight * glm::mix(alongRow(corner.y), alongRow(corner.y + 1), share.y);
        total += weight;
    }
    return sum / total;
}

} // namespace sandtable
