#pragma once

#include "model/curves/vehicle.h"

namespace sandtable::rrs {

// Places in a vehicle's config have X to the right, Y ahead and Z up.

/// Where the model of a `CurveSet` or a `FurtherModel` stands in its vehicle.
struct ModelShift : ExtensionData<ModelShift> {
    static Field row(const QString& group);

    Setting<glm::dvec3> shift{glm::dvec3(0)};
};

/// The vehicle's config that a curve set is written into, and the driver's place in it.
struct VehicleSettings : ExtensionData<VehicleSettings> {
    /// Includes the row of the set's `ModelShift`.
    static std::vector<Field> fields();

    Setting<QString> vehicle;
    Setting<FilePath> config;
    Setting<glm::dvec3> driver{glm::dvec3(0)};
    Setting<double> driverHeading{0};
};

VehicleLayout vehicleLayout();

} // namespace sandtable::rrs
