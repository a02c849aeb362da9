#include "model/presentation/ground_picture.h"

#include "model/core/color.h"
#include "model/core/tbb.h"
#include "model/environment/ground_noise.h"
#include "model/environment/water.h"
#include "model/terrain/ground_color.h"

#include <glm/gtc/type_precision.hpp>

namespace sandtable {
namespace {

/// An image that is sampled bilinearly, and repeats.
class TiledImage {
public:
    /// The image is first shrunk to at most that width, as a mipmap would be.
    TiledImage(const QImage& image, float width)
        : m_image((width < static_cast<float>(image.width())
                       ? image.scaledToWidth(std::max(1, qRound(width)), Qt::SmoothTransformation)
                       : image)
                      .convertedTo(QImage::Format_RGBA8888)) {}

    [[nodiscard]] glm::vec4 at(glm::vec2 uv) const {
        const glm::ivec2 size(m_image.width(), m_image.height());
        const glm::vec2 place = (glm::fract(uv) + 1.0F) * glm::vec2(size) - 0.5F;
        const glm::ivec2 corner(place);
        const auto alongRow = [&](int row) {
            const auto* texels =
                reinterpret_cast<const glm::u8vec4*>(m_image.constScanLine(row % size.y));
            return glm::mix(glm::vec4(texels[corner.x % size.x]),
                            glm::vec4(texels[(corner.x + 1) % size.x]), glm::fract(place.x));
        };
        return glm::mix(alongRow(corner.y), alongRow(corner.y + 1), glm::fract(place.y)) / 255.0F;
    }

private:
    QImage m_image;
};

class GroundPainter {
public:
    /// `texel` is the least distance between the points that will be painted.
    GroundPainter(const Battle& battle, float texel)
        : m_battle(battle), m_land(battle.world.land), m_texel(texel),
          m_noise(groundNoise(), std::numeric_limits<float>::max()) {
        if (battle.groundTexture) {
            m_texture.emplace(*battle.groundTexture, battle.ground.size() / texel);
        }
        for (const LaidLayer& layer : battle.world.layers) {
            m_layerTextures.push_back(
                layer.texture
                    ? std::optional(TiledImage(*layer.texture, toFloat(layer.record->tile) / texel))
                    : std::nullopt);
        }
        if (battle.ground.hasWater()) {
            m_deepColor = channelsOf(*battle.project->all<Water>().front()->color);
        }
    }

    [[nodiscard]] glm::vec3 colorAt(glm::vec2 point) const {
        const Heightfield& terrain = m_land.terrain();
        const glm::vec3 position(point.x, m_land.heightAt(point), point.y);
        const glm::vec3 normal = m_land.normalAt(point);
        const glm::vec2 source = m_land.sourceOf(point);
        const float remoteness = m_land.remotenessOf(point);
        const glm::vec4 grain = grainAt(point + position.y * 0.6F) * (1 - remoteness);
        const float shownHeight =
            source == point ? position.y : terrain.heightAt(source) * (1 - remoteness);
        glm::vec3 color =
            displayedColor(groundColor({point.x, shownHeight, point.y}, normal, terrain.size())) *
            (1 + glm::dot(grain, glm::vec4(0.2, 0.16, 0.22, 0)));
        if (m_texture) {
            const float margin = m_texel / terrain.size();
            color = glm::mix(
                glm::vec3(m_texture->at(glm::clamp(terrain.uvOf(source), margin, 1 - margin))),
                color, glm::smoothstep(0.0F, 0.15F, remoteness));
        }
        for (std::size_t index = 0; index < m_layerTextures.size(); ++index) {
            const LayerCoverage& coverage = m_battle.world.layers[index].coverage;
            const float share = coverage.byRulesAt(position, normal) +
                                coverage.mask.sample(terrain.uvOf(source)) * (1 - remoteness);
            color = layered(color, index, std::clamp(share, 0.0F, 1.0F), point, grain);
        }
        return m_deepColor ? underWater(color, m_land.waterDepthAt(point), grain) : color;
    }

private:
    /// Grain that is much finer than a texel would only add noise, and make the file larger.
    [[nodiscard]] glm::vec4 grainAt(glm::vec2 place) const {
        const glm::mat2 goldenTurn(-0.737369, 0.675490, -0.675490, -0.737369);
        const glm::vec4 grain = 0.75F * (m_noise.at(place / 13.0F) - 0.5F) +
                                0.5F * (m_noise.at(place * goldenTurn / 47.0F) - 0.5F);
        return grain * glm::min(glm::vec4(0.12, 0.6, 4, 2) / m_texel, 1.0F);
    }

    [[nodiscard]] glm::vec3 layered(glm::vec3 under, std::size_t index, float share,
                                    glm::vec2 point, glm::vec4 grain) const {
        if (share == 0) {
            return under;
        }
        const GroundLayer& layer = *m_battle.world.layers[index].record;
        const glm::vec4 strength = layer.finish().grain;
        const float raggedness = 2.2F * (grain.g + 0.3F * grain.r + strength.a * grain.a);
        const glm::vec3 pattern =
            m_layerTextures[index]
                ? glm::vec3(m_layerTextures[index]->at(point / toFloat(layer.tile)))
                : glm::vec3(1 + glm::dot(grain, strength));
        return glm::mix(under, channelsOf(layer.shownColor()) * pattern,
                        glm::smoothstep(0.38F, 0.62F, share + raggedness * share * (1 - share)));
    }

    /// The bed takes the water's colour with depth, since an exported surface has one opacity.
    [[nodiscard]] glm::vec3 underWater(glm::vec3 color, float depth, glm::vec4 grain) const {
        const glm::vec3 gravel = glm::vec3(0.50, 0.44, 0.33) *
                                 (1 + 0.5F * grain.r + 0.3F * grain.a) *
                                 (1 - 0.3F * glm::smoothstep(-0.08F, 0.0F, depth));
        return glm::mix(
            glm::mix(color, gravel, glm::smoothstep(-0.3F, -0.12F, depth + 0.3F * grain.g)),
            *m_deepColor, 1 - std::exp(-std::max(depth, 0.0F)));
    }

    const Battle& m_battle;
    const Landscape& m_land;
    float m_texel;
    TiledImage m_noise;
    std::optional<TiledImage> m_texture;
    std::vector<std::optional<TiledImage>> m_layerTextures;
    std::optional<glm::vec3> m_deepColor; ///< None without water.
};

} // namespace

bool isGroundDressed(const Battle& battle) {
    return !battle.world.layers.empty() || battle.ground.hasWater();
}

QImage groundPictureOf(const Battle& battle, std::span<const float> coordinates) {
    const auto side = static_cast<int>(coordinates.size());
    const GroundPainter painter(battle, coordinates[side / 2] - coordinates[side / 2 - 1]);
    QImage picture(side, side, QImage::Format_RGB888);
    uchar* const bytes = picture.bits();
    tbb::parallel_for(0, side, [&](int row) {
        auto* texels = reinterpret_cast<glm::u8vec3*>(bytes + row * picture.bytesPerLine());
        for (int column = 0; column < side; ++column) {
            const glm::vec3 color = painter.colorAt({coordinates[column], coordinates[row]});
            texels[column] = glm::round(glm::clamp(color, 0.0F, 1.0F) * 255.0F);
        }
    });
    return picture;
}

} // namespace sandtable
