#pragma once

#include "model/assets/model_loader.h"
#include "plugins/assimp/source.h"

namespace sandtable::assimp {

/// Turns a triangulated scene into the neutral model.
Result<LoadedModel> readScene(Source source);

} // namespace sandtable::assimp
