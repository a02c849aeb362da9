#pragma once

#include "model/curves/vehicle.h"

// What a model needs so that the game plays a set's curves as the preview does.
namespace sandtable::rrs {

/// Gives a real light to each node that has a light curve, since Current binds those to nothing
/// else. Returns whether any light had to be added or named.
bool addLightsFor(const CurveSet& set, Model& model);

/// Removes the motion that no curve plays, which Legacy would loop for ever. Returns the names of
/// the nodes that had any.
QStringList removeUnplayedMotion(const CurveSet& set, Model& model);

} // namespace sandtable::rrs
