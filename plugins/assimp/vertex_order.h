#pragma once

#include "plugins/assimp/source.h"

#include <cstdint>
#include <vector>

namespace sandtable::assimp {

/// The numbers that vertices have in the file, which a geometry cache goes by and Assimp forgets.
struct VertexOrder {
    std::vector<std::vector<std::uint32_t>> ofMesh; ///< Empty for one whose numbers are unknown.
    std::uint32_t total = 0;                        ///< If they make one run through the file.
};

VertexOrder vertexOrderOf(const Source& source);

} // namespace sandtable::assimp
