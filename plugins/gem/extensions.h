#pragma once

#include "model/core/record_extension.h"

namespace sandtable::gem {

/// Returns the fields and behaviour that the GEM engine adds to structures, parts and volumes.
std::vector<RecordExtension> structureExtensions();

} // namespace sandtable::gem
