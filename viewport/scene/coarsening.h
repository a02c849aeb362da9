#pragma once

#include "model/animation/baked_skin.h"

namespace sandtable::viewport {

/// Some of a mesh's vertices, and triangles among them.
struct MeshSubset {
    std::vector<std::uint32_t> vertices; ///< By their numbers in the mesh.
    std::vector<std::uint32_t> corners;  ///< By their places in `vertices`.
};

/// Each of the figure's meshes, without details smaller than `grain` times its size.
std::vector<MeshSubset> coarsened(const BakedSkin& bakedSkin, float grain);

} // namespace sandtable::viewport
