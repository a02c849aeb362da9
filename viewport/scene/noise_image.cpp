#include "viewport/scene/noise_image.h"

#include "model/environment/tiling_noise.h"

namespace sandtable::viewport {

TextureHandle makeNoiseTexture() {
    static const QImage noise = [] {
        constexpr int side = 256;
        QImage image(side, side, QImage::Format_RGBA8888);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const glm::vec2 uv = (glm::vec2(x, y) + 0.5F) / float{side};
                const float cracks = std::min(0.62F, 9 * std::abs(tilingNoise(uv, 9, 2) - 0.5F));
                const glm::vec4 texel(tilingNoise(uv, 110, 2), tilingNoise(uv, 22, 3),
                                      patchNoise(uv), cracks);
                for (int channel = 0; channel < 4; ++channel) {
                    image.scanLine(y)[4 * x + channel] =
                        static_cast<uchar>(qRound(255 * texel[channel]));
                }
            }
        }
        return image;
    }();
    return TextureHandle::fromImage(noise);
}

} // namespace sandtable::viewport
