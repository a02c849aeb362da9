#include "viewport/scene/ground_material.h"

#include "model/core/color.h"
#include "model/terrain/brush.h"
#include "viewport/scene/noise_image.h"

namespace sandtable::viewport {

GroundRecipe::GroundRecipe(const Battle& battle, bool withEditingAids)
    : texture(battle.groundTexture), maskSpans(maskSpansFor(battle.ground)),
      hasWater(battle.ground.hasWater()), hasEditingAids(withEditingAids) {
    std::ranges::transform(battle.world.layers, std::back_inserter(layerTextures),
                           &LaidLayer::texture);
}

Shader GroundRecipe::shader() const {
    int textures = 0;
    for (std::size_t layer = 0; layer < layerTextures.size(); ++layer) {
        textures |= layerTextures[layer] ? 1 << layer : 0;
    }
    return {.name = "ground",
            .defines = {QString("LAYERS %1").arg(layerTextures.size()),
                        QString("TEXTURES %1").arg(textures), texture ? "TEXTURED 1" : "TEXTURED 0",
                        hasWater ? "WATER 1" : "WATER 0", hasEditingAids ? "AIDS 1" : "AIDS 0"},
            .shadows = ShadowCasting::NearAndFar};
}

GroundMaterial::GroundMaterial(GroundRecipe recipe) : m_recipe(std::move(recipe)) {}

Shader GroundMaterial::makeShader() {
    Shader shader = m_recipe.shader();
    shader.uniforms = {
        {"noise", makeNoiseTexture()}, {"size", 1.0F}, {"layers[0]", std::vector{glm::vec4(0)}}};
    if (m_recipe.texture) {
        shader.uniforms.emplace("image", TextureHandle::fromImage(*m_recipe.texture));
    }
    for (std::size_t layer = 0; layer < m_recipe.layerTextures.size(); ++layer) {
        if (const ImagePtr& picture = m_recipe.layerTextures[layer]) {
            shader.uniforms.emplace(QString("layer%1").arg(layer),
                                    TextureHandle::fromImage(*picture));
        }
        if (layer % 4 == 0) {
            shader.uniforms.emplace(
                QString("masks%1").arg(layer / 4),
                m_maskTextures.emplace_back(TextureHandle::dynamicBytes(m_recipe.maskSpans + 1)));
        }
    }
    return shader;
}

void GroundMaterial::update(const Battle& battle, DrawBatch& batch) {
    const std::vector<LaidLayer>& layers = battle.world.layers;
    std::vector<Bounds> changed(m_maskTextures.size(),
                                m_masks.empty() ? Bounds{glm::vec3(0), {1, 1, 0}} : Bounds());
    m_masks.resize(layers.size());
    std::vector<glm::vec4> values;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const GroundLayer& record = *layers[index].record;
        const LayerCoverage& coverage = layers[index].coverage;
        const auto [roughness, grain] = record.finish();
        values.insert(values.end(), {{channelsOf(record.shownColor()), roughness},
                                     {coverage.tilts, coverage.heights},
                                     {coverage.fill, coverage.patchSign, 1 / *record.tile, 0},
                                     grain});
        changed[index / 4].add(
            coverage.mask.differenceFrom(std::exchange(m_masks[index], coverage.mask)));
    }
    batch.setUniform("size", battle.ground.size());
    if (!values.empty()) {
        batch.setUniform("layers[0]", values);
    }
    for (std::size_t texture = 0; texture < changed.size(); ++texture) {
        if (!changed[texture].isEmpty()) {
            uploadMasks(texture, changed[texture]);
        }
    }
}

void GroundMaterial::uploadMasks(std::size_t texture, const Bounds& area) {
    const auto spans = static_cast<float>(m_recipe.maskSpans);
    const glm::ivec2 low = glm::clamp(glm::vec2(area.low), 0.0F, 1.0F) * spans;
    const glm::ivec2 high = glm::ceil(glm::clamp(glm::vec2(area.high), 0.0F, 1.0F) * spans);
    QImage texels(high.x - low.x + 1, high.y - low.y + 1, QImage::Format_RGBA8888);
    texels.fill(0x80808080U);
    for (std::size_t index = 4 * texture; index < std::min(4 * texture + 4, m_masks.size());
         ++index) {
        for (int y = 0; y < texels.height() && !m_masks[index].isEmpty(); ++y) {
            uchar* row = texels.scanLine(y) + index % 4;
            for (int x = 0; x < texels.width(); ++x) {
                const float value =
                    m_masks[index].sample(glm::vec2(low + glm::ivec2(x, y)) / spans);
                row[std::ptrdiff_t{4} * x] =
                    static_cast<uchar>(qRound(127.5F * (std::clamp(value, -1.0F, 1.0F) + 1)));
            }
        }
    }
    m_maskTextures[texture].updateBytes({low.x, low.y}, texels);
}

} // namespace sandtable::viewport
