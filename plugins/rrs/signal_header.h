#pragma once

#include "model/curves/vehicle.h"
#include "model/formats/format.h"

namespace sandtable::rrs {

/// Writes a C++ header with an enum of each set's signals, for the vehicle's module. A signal
/// without a name is named after its first curve.
Status exportSignalHeader(const ExportJob& job, OutputFiles& output);

/// Returns the C++ statements with which the module sets each wheel signal to its axle's
/// revolutions.
QByteArray wheelLines(const std::vector<WheelSignal>& wheels);

} // namespace sandtable::rrs
