#pragma once

#include "model/assets/model_loader.h"

struct aiScene;

namespace sandtable::assimp {

/// Turns a triangulated scene, read from `path`, into the neutral model.
Result<LoadedModel> readScene(const aiScene& scene, const QString& path);

} // namespace sandtable::assimp
