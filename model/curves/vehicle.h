#pragma once

#include "model/assembly/assembly.h"
#include "model/core/record_type.h"
#include "model/curves/curve_set.h"
#include "model/platform/export.h"

// A set's models as one vehicle, which faces +Z.
namespace sandtable {

struct DriverSeat {
    glm::vec3 eye; ///< In the vehicle's metres.
    float heading; ///< Degrees. 0 is ahead.
};

/// Where a game puts a vehicle's models and its driver. See `pluginBehaviour`.
struct VehicleLayout {
    using Subject = CurveSet;

    /// Where the model of a `CurveSet` or a `FurtherModel` stands, in the vehicle's metres.
    std::function<glm::vec3(const Record& holder)> offsetOf = [](const Record&) {
        return glm::vec3(0);
    };

    /// None if the set does not say where the driver sits.
    std::function<std::optional<DriverSeat>(const CurveSet&)> seatOf = [](const CurveSet&) {
        return std::optional<DriverSeat>();
    };

    /// Whether `other` holds further curves of the vehicle that `set` belongs to.
    std::function<bool(const CurveSet& set, const CurveSet& other)> isSameVehicle =
        [](const CurveSet&, const CurveSet&) { return false; };

    /// The key of the set's field in which the user says where the driver sits.
    QString seatField{};
};

struct SANDTABLE_API VehiclePart {
    /// From the model's units to the vehicle's metres.
    [[nodiscard]] glm::mat4 matrix() const;

    const ModelRecord* record;
    ModelPtr model;
    float scale;
    glm::vec3 offset;     ///< In the vehicle's metres.
    const Record* holder; ///< The `CurveSet` or `FurtherModel` that names the model.
};

/// The body and the further models. One that could not be read has a null `model`.
SANDTABLE_API std::vector<VehiclePart> allPartsOf(const CurveSet& set, const Record& project,
                                                  const Assemblies& models);

/// Those whose models have been read, in the order of a `Mechanism`'s.
SANDTABLE_API std::vector<VehiclePart> partsOf(const CurveSet& set, const Record& project,
                                               const Assemblies& models);

struct WheelSignal {
    int signal = 0;
    int axle = 0; ///< From 0 at the front.
    QString curve;
};

/// The signals of the curves that turn without end about an axis across the vehicle, from front to
/// back.
SANDTABLE_API std::vector<WheelSignal> wheelsOf(const CurveSet& set,
                                                const std::vector<VehiclePart>& parts);

} // namespace sandtable
