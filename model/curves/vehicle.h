#pragma once

#include "model/assembly/assembly.h"
#include "model/core/record_type.h"
#include "model/curves/curve_set.h"
#include "model/platform/export.h"

// A curve set's models, seen as one vehicle that faces +Z.
namespace sandtable {

/// Where the driver's eyes are, and which way they look.
struct DriverSeat {
    glm::vec3 eye; ///< In the vehicle's metres.
    float heading; ///< In degrees; 0 is straight ahead.
};

/// Where a game puts a vehicle's models and its driver. See `pluginBehaviour`.
struct VehicleLayout {
    using Subject = CurveSet;

    /// Returns the position of the model of a `CurveSet` or a `FurtherModel`, in the vehicle's
    /// metres.
    std::function<glm::vec3(const Record& holder)> offsetOf = [](const Record&) {
        return glm::vec3(0);
    };

    /// Returns the driver's seat in each cab, as far as the set says where they are.
    std::function<std::vector<DriverSeat>(const CurveSet&)> seatsOf = [](const CurveSet&) {
        return std::vector<DriverSeat>();
    };

    /// Whether `other` holds further curves of the vehicle that `set` belongs to.
    std::function<bool(const CurveSet& set, const CurveSet& other)> isSameVehicle =
        [](const CurveSet&, const CurveSet&) { return false; };

    /// The key of the set's field in which the user says where the driver sits.
    QString seatField{};
};

/// One of a vehicle's models, with its position in the vehicle.
struct SANDTABLE_API VehiclePart {
    /// Returns the matrix from the model's units to the vehicle's metres.
    [[nodiscard]] glm::mat4 matrix() const;

    const ModelRecord* record;
    ModelPtr model;
    float scale;
    glm::vec3 offset;     ///< In the vehicle's metres.
    const Record* holder; ///< The `CurveSet` or `FurtherModel` that names the model.
};

/// Returns the set's main model and its further models. A part whose model could not be read has a
/// null `model`.
SANDTABLE_API std::vector<VehiclePart> allPartsOf(const CurveSet& set, const Record& project,
                                                  const Assemblies& models);

/// Returns only the parts whose models were read, in the order of `Mechanism::models`.
SANDTABLE_API std::vector<VehiclePart> partsOf(const CurveSet& set, const Record& project,
                                               const Assemblies& models);

/// A signal that turns a wheel, with the wheel's axle and the name of its curve.
struct WheelSignal {
    int signal = 0;
    int axle = 0; ///< Counted from 0 at the front.
    QString curve;
};

/// Returns the curves that turn endlessly about an axis across the vehicle, from front to back.
SANDTABLE_API std::vector<WheelSignal> wheelCurvesOf(const CurveSet& set,
                                                     const std::vector<VehiclePart>& parts);

/// Returns the first of `wheelCurvesOf` for each signal.
SANDTABLE_API std::vector<WheelSignal> wheelsOf(const CurveSet& set,
                                                const std::vector<VehiclePart>& parts);

} // namespace sandtable
