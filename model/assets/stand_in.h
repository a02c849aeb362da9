#pragma once

#include "model/assets/model.h"

namespace sandtable {

/// The plain figure of a unit that has no model, or whose model cannot be read. It has no clips.
const ModelPtr& standInModel();

} // namespace sandtable
