#pragma once

#include "model/assets/model.h"
#include "model/platform/export.h"

namespace sandtable {

/// Returns the placeholder for a unit whose model is missing or unreadable. It has no clips.
SANDTABLE_API const ModelPtr& standInModel();

/// Returns the placeholder for a part or a piece of scenery: a purple cube of a metre on the
/// ground.
const ModelPtr& placeholderBox();

} // namespace sandtable
