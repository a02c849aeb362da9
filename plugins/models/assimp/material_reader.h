#pragma once

#include "model/assets/model.h"
#include "plugins/models/assimp/source.h"

#include <glm/mat3x2.hpp>

namespace sandtable::models {

/// How a material's meshes get their texture coordinates.
struct UvMapping {
    unsigned channel = 0;
    glm::mat3x2 matrix{1}; ///< Converts Assimp's UVs to ours, and applies the texture transform.
};

/// Adds the scene's materials, at least one, and their textures to the model. A texture that
/// cannot be read is a warning. Returns each material's mapping.
std::vector<UvMapping> readMaterials(const Source& source);

} // namespace sandtable::models
