#pragma once

#include "model/animation/baked_skin.h"
#include "model/animation/posed_model.h"
#include "viewport/backend/texture_handle.h"

namespace sandtable::viewport {

/// A texture with a pose for each instance of a figure, for poses that cannot be baked. It is
/// filled afresh for every picture. A pose is each bone's three texels, then two for each mesh: its
/// colour, and its emission with whether it is shown.
class LivePoses {
public:
    /// With room for at least that many. The figure must outlive it.
    LivePoses(const BakedSkin& bakedSkin, std::size_t count);

    static int texelsOf(const BakedSkin& bakedSkin);
    static void append(const BakedSkin& bakedSkin, const PosedModel& pose,
                       std::vector<glm::vec4>& texels);

    /// It comes to belong to the first material that takes it, which must outlive this.
    [[nodiscard]] TextureHandle texture() const { return m_texture; }
    [[nodiscard]] std::size_t room() const { return m_room; }
    void upload(const std::vector<glm::vec4>& texels);

private:
    std::size_t m_room;
    TextureHandle m_texture;
};

} // namespace sandtable::viewport
