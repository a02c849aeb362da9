#pragma once

#include "model/animation/baked_skin.h"
#include "viewport/backend/texture_handle.h"

// The textures from which the unit shader reads baked poses and morphs.
namespace sandtable::viewport {

/// Makes a texture of the skin's baked poses: a row for each pose, with three texels to a bone.
TextureHandle poseTexture(const BakedSkin& bakedSkin);

/// Makes a pose texture that holds a single pose of a single bone, at rest.
TextureHandle restPoseTexture();

/// Makes a texture of the skin's baked morphs, with a texel to each vector. Its width is even, so
/// that the two offsets of a vertex lie in one row.
TextureHandle morphTexture(const BakedSkin& bakedSkin);

} // namespace sandtable::viewport
