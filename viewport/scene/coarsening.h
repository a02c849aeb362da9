#pragma once

#include "model/assets/figure.h"

namespace sandtable {

/// Some of a mesh's vertices, and triangles among them.
struct MeshSubset {
    std::vector<std::uint32_t> vertices; ///< By their numbers in the mesh.
    std::vector<std::uint32_t> corners;  ///< By their places in `vertices`.
};

/// Each of the figure's meshes, without details smaller than `grain` times its size.
std::vector<MeshSubset> coarsened(const Figure& figure, float grain);

} // namespace sandtable
