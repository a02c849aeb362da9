#pragma once

#include "model/assets/model.h"
#include "model/core/result.h"
#include "model/platform/export.h"

namespace sandtable {

/// Binds each of the clip's point caches to the meshes that it moves: those of a node with as many
/// vertices, preferring one with a matching name, or else the whole model. If a cache fits nothing,
/// this fails and the model is untouched.
SANDTABLE_API Result<Clip> bindCaches(Clip clip, Model& model);

} // namespace sandtable
