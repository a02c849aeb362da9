#pragma once

#include "model/core/record_extension.h"

namespace sandtable::rrs {

/// Returns the fields and behaviour that Russian Railway Simulator adds to curve sets and their
/// children.
std::vector<RecordExtension> curveExtensions();

} // namespace sandtable::rrs
