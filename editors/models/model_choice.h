#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// The model that a record is, lies in or wears, or null.
const ModelRecord* modelAround(const Project& project, RecordId id);

/// The same for the one record that is selected.
const ModelRecord* selectedModel(const Workbench& bench);

} // namespace sandtable::editors
