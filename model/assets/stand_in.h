#pragma once

#include "model/assets/model.h"
#include "model/platform/export.h"

namespace sandtable {

/// Returns the placeholder for a unit whose model is missing or unreadable. It has no clips.
SANDTABLE_API const ModelPtr& standInModel();

} // namespace sandtable
