#include "viewport/scene/pose_textures.h"

#include "model/core/bytes.h"

namespace sandtable::viewport {

TextureHandle poseTexture(const BakedSkin& bakedSkin) {
    return TextureHandle::fromFloats(bytesOf(bakedSkin.poses), 4,
                                     3 * static_cast<int>(bakedSkin.rig.bones.size()));
}

TextureHandle restPoseTexture() {
    return TextureHandle::fromFloats(bytesOf(std::vector{glm::mat3x4(1)}), 4, 3);
}

TextureHandle morphTexture(const BakedSkin& bakedSkin) {
    return TextureHandle::fromFloats(bytesOf(bakedSkin.morphs), 3, 4096);
}

} // namespace sandtable::viewport
