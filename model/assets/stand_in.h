#pragma once

#include "model/assets/model.h"

namespace sandtable {

/// Returns the placeholder for a unit whose model is missing or unreadable. It has no clips.
const ModelPtr& standInModel();

} // namespace sandtable
