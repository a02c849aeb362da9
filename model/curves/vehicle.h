#pragma once

#include "model/assembly/assembly.h"
#include "model/curves/curve_set.h"

// A set's models as one vehicle, which faces +Z. Its config has other axes: X to the right, Y ahead
// and Z up.
namespace sandtable {

inline glm::vec3 fromConfigAxes(glm::vec3 point) {
    return {-point.x, point.z, point.y};
}

struct VehiclePart {
    /// From the model's units to the vehicle's metres.
    [[nodiscard]] glm::mat4 matrix() const;

    const ModelRecord* record;
    ModelPtr model;
    float scale;
    glm::dvec3 shift; ///< In the config's axes.
};

/// The body and the further models. One that could not be read has a null `model`.
std::vector<VehiclePart> allPartsOf(const CurveSet& set, const Record& project,
                                    const Assemblies& models);

/// Those whose models have been read, in the order of a `Mechanism`'s.
std::vector<VehiclePart> partsOf(const CurveSet& set, const Record& project,
                                 const Assemblies& models);

struct WheelSignal {
    int signal = 0;
    int axle = 0; ///< From 0 at the front.
    QString curve;
};

/// The signals of the curves that turn without end about an axis across the vehicle, from front to
/// back.
std::vector<WheelSignal> wheelsOf(const CurveSet& set, const std::vector<VehiclePart>& parts);

} // namespace sandtable
