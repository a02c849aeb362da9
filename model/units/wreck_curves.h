#pragma once

#include "model/assets/model.h"
#include "model/units/feed.h"

namespace sandtable {

/// Adds curves that show the node `wreck` while the unit has no health, and all else while it has.
FedCurves withWreckCurves(FedCurves curves, const Model& model, int wreck);

} // namespace sandtable
