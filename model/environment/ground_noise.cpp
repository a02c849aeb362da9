#include "model/environment/ground_noise.h"

#include "model/core/hash_rng.h"
#include "model/environment/tiling_noise.h"

#include <glm/geometric.hpp>

namespace sandtable {

namespace {

/// A tiling Voronoi pattern: each cell has one random value from 0 to 1.
float facetAt(glm::vec2 uv) {
    constexpr int cells = 9;
    const glm::vec2 point = uv * float{cells};
    std::pair nearest(std::numeric_limits<float>::max(), 0.0F);
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 cell = glm::ivec2(point) + glm::ivec2(neighbour % 3, neighbour / 3) - 1;
        const HashRng rng = HashRng((cell.x + cells) % cells).with((cell.y + cells) % cells);
        const glm::vec2 site =
            glm::vec2(cell) + glm::vec2(rng.with(0).uniform(), rng.with(1).uniform());
        nearest = std::min(nearest, {glm::distance(point, site), rng.with(2).uniform()});
    }
    return nearest.second;
}

} // namespace

const QImage& groundNoise() {
    static const QImage noise = [] {
        constexpr int side = 256;
        QImage image(side, side, QImage::Format_RGBA8888);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const glm::vec2 uv = (glm::vec2(x, y) + 0.5F) / float{side};

                const glm::vec4 texel(tilingNoise(uv, 110, 2), tilingNoise(uv, 22, 3),
                                      patchNoise(uv), facetAt(uv));
                for (int channel = 0; channel < 4; ++channel) {
                    image.scanLine(y)[4 * x + channel] =
                        static_cast<uchar>(qRound(255 * texel[channel]));
                }
            }
        }
        return image;
    }();
    return noise;
}

} // namespace sandtable
