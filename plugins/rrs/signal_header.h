#pragma once

#include "model/curves/vehicle.h"
#include "model/formats/format.h"

namespace sandtable::rrs {

/// Writes an enum of each set's signals for the vehicle's module. One without a name is called
/// after its first curve.
Status exportSignalHeader(const ExportJob& job, OutputFiles& output);

/// The statements by which the module feeds those signals with their axles' turns.
QByteArray wheelLines(const std::vector<WheelSignal>& wheels);

} // namespace sandtable::rrs
