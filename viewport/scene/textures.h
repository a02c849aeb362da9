#pragma once

#include "model/animation/baked_skin.h"

#include <QVariant>

// Textures as values for `Shader::uniforms`.
namespace sandtable::viewport {

/// Repeating and mipmapped. Texture coordinate (0, 0) is the image's top left.
QVariant imageTexture(const QImage& image);

/// The figure's baked poses: a row for each, with three texels to a bone.
QVariant poseTexture(const BakedSkin& bakedSkin);

/// The same for one bone that stays at rest.
QVariant restPoseTexture();

/// With room for that many texels of four floats, wrapped into rows. `changeTexture` fills it from
/// its start.
QVariant changingTexture(std::size_t texels);
void changeTexture(const QVariant& texture, const QByteArray& texels);

/// The figure's baked morphs, a texel to each vector, wrapped into rows of an even width.
QVariant morphTexture(const BakedSkin& bakedSkin);

} // namespace sandtable::viewport
