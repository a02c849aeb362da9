#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Returns the model record that `id` is or lies within. For a unit template or its child, returns
/// the unit's model. Null if there is none.
const ModelRecord* modelRecordFor(const Project& project, RecordId id);

/// Returns `modelRecordFor` of the selected record, or null unless exactly one is selected.
const ModelRecord* selectedModel(const Workbench& bench);

/// Returns the assembly of `modelRecordFor` the record, or one with an empty model if none is
/// loaded.
AssemblyPtr assemblyFor(const Workbench& bench, const Record& record);

} // namespace sandtable::editors
