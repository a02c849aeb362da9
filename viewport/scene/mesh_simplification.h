#pragma once

#include "model/animation/baked_skin.h"

namespace sandtable::viewport {

/// Some of a mesh's vertices, and triangles among them.
struct MeshSubset {
    std::vector<std::uint32_t> vertices; ///< Indices of the mesh's vertices.
    /// For each of those, the mesh's vertex whose texture coordinates it takes.
    std::vector<std::uint32_t> uvSources;
    std::vector<std::uint32_t> indices; ///< Indices in `vertices`, three to a triangle.
};

/// Returns each of the skin's meshes without details smaller than `error` times the model's size.
std::vector<MeshSubset> simplifiedMeshes(const BakedSkin& bakedSkin, float error);

} // namespace sandtable::viewport
