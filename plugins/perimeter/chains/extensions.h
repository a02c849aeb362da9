#pragma once

#include "model/core/record_extension.h"

namespace sandtable::perimeter {

/// What Perimeter adds to records: its libraries, and its fields and rules for chain sets.
std::vector<RecordExtension> chainExtensions();

} // namespace sandtable::perimeter
