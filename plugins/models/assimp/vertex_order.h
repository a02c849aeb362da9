#pragma once

#include "plugins/models/assimp/source.h"

#include <cstdint>
#include <vector>

namespace sandtable::models {

/// The index that each vertex has in the source file. Geometry caches depend on these indices, and
/// Assimp discards them.
struct VertexOrder {
    /// By Assimp mesh, the source index of each vertex. Empty for a mesh whose indices are unknown.
    std::vector<std::vector<std::uint32_t>> ofMesh;
    /// The file's vertex count if one numbering spans the whole file, and otherwise 0.
    std::uint32_t total = 0;
};

VertexOrder vertexOrderOf(const Source& source);

} // namespace sandtable::models
