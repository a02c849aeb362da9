#pragma once

#include "model/platform/export.h"

#include <glm/vec2.hpp>

namespace sandtable {

/// Smooth noise from 0 to 1, which repeats at every whole `uv`. Its first octave has that many
/// cells on a side, and each further one has twice as many and is half as strong.
SANDTABLE_API float tilingNoise(glm::vec2 uv, int cells, int octaves);

/// The distance at which the patches of a ground layer repeat.
constexpr float metresOfPatchNoise = 230;

/// The noise that makes the patches of ground layers. The viewport holds it as a texture.
inline float patchNoise(glm::vec2 uv) {
    return tilingNoise(uv, 6, 4);
}

} // namespace sandtable
