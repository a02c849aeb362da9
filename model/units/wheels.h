#pragma once

#include "model/assets/model.h"
#include "model/units/feed.h"

// Wheels that roll with the distance that their unit has covered.
namespace sandtable {

/// A round node whose axle lies across the vehicle.
struct Wheel {
    glm::vec3 centre;      ///< In the model's space.
    glm::vec3 axle;        ///< In the node's own space. Turning about it rolls the wheel forwards.
    float radius;          ///< In metres.
    bool turnsAboutCentre; ///< Whether the node's origin lies on the axle.

    [[nodiscard]] double turnsPerMetre() const;
};

/// Measures the meshes at and under the node. `scale` is the metres in one unit of the model. Fails
/// if they are not round when seen from the side.
SANDTABLE_API Result<Wheel> measureWheel(const Model& model, int node, float scale);

/// Returns a feed for each signal by which one of the set's curves turns a wheel without end.
std::vector<Feed> wheelFeedsOf(const CurveSet& set, const Model& model, float scale);

/// Returns the names of the curves that turn without end, by a feed of the distance.
SANDTABLE_API QStringList rollingCurvesOf(const CurveSet& set, const std::vector<Feed>& feeds);

/// Makes the node roll: by a feed for the wheel's curve that it has, or else by a new curve too.
/// Fails if it has a curve of another kind.
Status addWheel(FedCurves& curves, const Model& model, int node, float scale);

} // namespace sandtable
