#pragma once

#include "viewport/backend/texture_handle.h"

namespace sandtable::viewport {

/// Makes a tiling texture with a noise in each channel: fine grain in red, lumps in green,
/// `patchNoise` in blue, and facets in alpha.
TextureHandle makeNoiseTexture();

} // namespace sandtable::viewport
