#pragma once

#include "model/assets/model.h"
#include "model/core/result.h"

namespace sandtable {

/// Says which of the model's meshes each of the clip's point caches moves: those of a node with as
/// many vertices, its namesake first, or else the whole model. If one fits nothing, this fails and
/// the model is untouched.
Result<Clip> bindCaches(Clip clip, Model& model);

} // namespace sandtable
