#pragma once

#include "model/formats/format.h"

namespace sandtable::rrs {

/// Writes an enum of each set's signals for the vehicle's module. One without a name is called
/// after its first curve.
Status exportSignalHeader(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::rrs
