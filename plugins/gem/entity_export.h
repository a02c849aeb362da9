#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Exports each structure into a folder of its name, with its wrecks under `x`. A part that is in
/// no structure, or a model that is exported alone, also gets a folder.
Status exportEntities(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::gem
