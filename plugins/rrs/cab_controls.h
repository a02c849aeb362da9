#pragma once

#include "model/curves/vehicle.h"
#include "model/formats/format.h"

namespace sandtable::rrs {

/// Keeps a vehicle's cab controls bound to the nodes that the project has renamed. Each control
/// file that names one is copied with the new names to beside `configPath`, since other vehicles
/// share the original. Returns the config, changed to name the copies.
Result<QByteArray> withCabControls(const QByteArray& config, const QString& configPath,
                                   const CurveSet& set, const ExportJob& job, OutputFiles& output);

} // namespace sandtable::rrs
