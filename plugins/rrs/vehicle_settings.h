#pragma once

#include "model/curves/vehicle.h"

namespace sandtable::rrs {

// Positions in a vehicle's config have X to the right, Y ahead and Z up.

/// Where the model of a `CurveSet` or a `FurtherModel` stands in its vehicle.
struct ModelShift : ExtensionData<ModelShift> {
    static Field row(const QString& group);

    Setting<glm::dvec3> shift{glm::dvec3(0)};
};

/// The library that simulates a vehicle and sets its signals. All but the last come with the game.
enum class Module { FreightCar, PassengerCar, Vl60k, Vl60pk, Ep1m, Own };

/// The vehicle's config that a curve set is written into, and the driver's position in the vehicle.
struct VehicleSettings : ExtensionData<VehicleSettings> {
    /// Returns the rows of these settings, and the row of the set's `ModelShift`.
    static std::vector<Field> fields();

    /// The vehicle's name in the game. If empty, the set's name is used.
    Setting<QString> vehicle;
    Setting<FilePath> config;
    Setting<glm::dvec3> driver{glm::dvec3(0)};
    Setting<double> driverHeading{0};
    Setting<glm::dvec3> secondDriver{glm::dvec3(0)};
    Setting<double> secondHeading{180};
    Setting<Module> module{Module::FreightCar};
    Setting<QString> ownModule;
    Setting<FilePath> header; ///< The C++ header that names the module's signals.
    Setting<QString> title;   ///< The name of the vehicle's train in the launcher.
};

/// Returns the name of the vehicle's config, without its extension.
QString vehicleNameOf(const CurveSet& set);

/// Returns the functions with which the editor places a vehicle's models and its driver.
VehicleLayout vehicleLayout();

} // namespace sandtable::rrs
