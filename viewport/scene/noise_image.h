#pragma once

#include "model/environment/ground_noise.h"
#include "viewport/backend/texture_handle.h"

namespace sandtable::viewport {

/// Makes a texture of `groundNoise`, which the sky, the water and particles use too.
inline TextureHandle makeNoiseTexture() {
    return TextureHandle::fromImage(groundNoise());
}

} // namespace sandtable::viewport
