#include "viewport/scene/live_poses.h"

#include "model/core/bytes.h"
#include "model/core/color.h"

#include <bit>

namespace sandtable::viewport {

LivePoses::LivePoses(const BakedSkin& bakedSkin, std::size_t count)
    : m_capacity(std::bit_ceil(count)),
      m_texture(TextureHandle::dynamic(m_capacity * texelsOf(bakedSkin))) {}

int LivePoses::texelsOf(const BakedSkin& bakedSkin) {
    return static_cast<int>(3 * bakedSkin.rig.bones.size() + 2 * bakedSkin.model->meshes.size());
}

void LivePoses::append(const BakedSkin& bakedSkin, const PosedModel& pose,
                       std::vector<glm::vec4>& texels) {
    for (const glm::mat4& skin : bakedSkin.rig.skinMatrices(pose.nodes)) {
        const glm::mat4 rows = glm::transpose(skin);
        texels.insert(texels.end(), {rows[0], rows[1], rows[2]});
    }
    for (const MeshAppearance& appearance : pose.meshes) {
        texels.emplace_back(displayedColor(appearance.color), appearance.alpha);
        texels.emplace_back(appearance.emission == glm::vec3(0)
                                ? appearance.emission
                                : displayedColor(appearance.emission),
                            appearance.isShown ? 1 : 0);
    }
}

void LivePoses::upload(const std::vector<glm::vec4>& texels) {
    m_texture.update(bytesOf(texels));
}

} // namespace sandtable::viewport
