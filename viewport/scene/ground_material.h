#pragma once

#include "model/battle/battle.h"
#include "viewport/backend/draw_batch.h"

namespace sandtable::viewport {

/// What the ground's shader must be compiled for, and the pictures that it holds.
struct GroundRecipe {
    GroundRecipe(const Battle& battle, bool withEditingAids);

    /// Returns the shader, without its uniforms.
    [[nodiscard]] Shader shader() const;

    bool operator==(const GroundRecipe&) const = default;

    ImagePtr texture;
    std::vector<ImagePtr> layerTextures; ///< One for each layer; null if it has none.
    int maskSpans;
    bool hasWater;
    bool hasEditingAids;
};

/// The uniforms of the ground's shader. Only the changed part of a layer's mask is uploaded again.
class GroundMaterial {
public:
    explicit GroundMaterial(GroundRecipe recipe);

    [[nodiscard]] const GroundRecipe& recipe() const { return m_recipe; }

    /// Returns the shader with new textures, for the one batch that then owns them.
    Shader makeShader();

    /// The battle must have this recipe, and the batch this shader.
    void update(const Battle& battle, DrawBatch& batch);

private:
    void uploadMasks(std::size_t texture, const Bounds& area);

    GroundRecipe m_recipe;
    std::vector<TextureHandle> m_maskTextures; ///< Each holds four layers.
    std::vector<Layer> m_masks;
};

} // namespace sandtable::viewport
