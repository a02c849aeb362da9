#pragma once

#include "model/animation/baked_skin.h"
#include "model/animation/posed_model.h"
#include "viewport/backend/texture_handle.h"

namespace sandtable::viewport {

/// A texture with a pose for each instance of a baked skin, for poses that cannot be baked. It is
/// filled afresh for every picture. A pose has three texels for each bone, then two for each mesh:
/// the mesh's colour, and its emission together with whether it is shown.
class LivePoses {
public:
    /// Makes a texture with room for at least `count` poses of the skin.
    LivePoses(const BakedSkin& bakedSkin, std::size_t count);

    /// Returns the number of texels in one pose of the skin.
    static int texelsOf(const BakedSkin& bakedSkin);

    /// Appends the texels of one pose to `texels`.
    static void append(const BakedSkin& bakedSkin, const PosedModel& pose,
                       std::vector<glm::vec4>& texels);

    /// Returns the texture. The first batch to receive it owns it, and must outlive every `upload`.
    [[nodiscard]] TextureHandle texture() const { return m_texture; }
    [[nodiscard]] std::size_t capacity() const { return m_capacity; }
    void upload(const std::vector<glm::vec4>& texels);

private:
    std::size_t m_capacity;
    TextureHandle m_texture;
};

} // namespace sandtable::viewport
