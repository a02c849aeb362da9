#pragma once

#include "model/assets/model.h"
#include "model/core/result.h"

namespace sandtable {

/// Turns the clip's point caches into morphs of the model's meshes, one for each sample. A cache
/// goes to the meshes of a node with as many vertices, its namesake first, or else to the whole
/// model. If one fits nothing, this fails and the model is untouched.
Result<Clip> bindCaches(Clip clip, Model& model);

} // namespace sandtable
