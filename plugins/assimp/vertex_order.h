#pragma once

#include "plugins/assimp/source.h"

#include <cstdint>
#include <vector>

namespace sandtable::assimp {

/// For each of the scene's meshes, the number that each of its vertices has in the file, which a
/// geometry cache goes by and Assimp forgets. Empty for a mesh whose numbers are unknown.
std::vector<std::vector<std::uint32_t>> sourceVerticesOf(const Source& source);

} // namespace sandtable::assimp
