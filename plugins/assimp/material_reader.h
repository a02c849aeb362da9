#pragma once

#include "model/assets/model.h"
#include "model/core/diagnostic.h"

struct aiScene;

namespace sandtable::assimp {

/// Adds the scene's materials, at least one, and their textures to the model. A texture that
/// cannot be read is a warning.
void readMaterials(const aiScene& scene, const QString& path, Model& model, Diagnostics& warnings);

} // namespace sandtable::assimp
