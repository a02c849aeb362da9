#pragma once

#include "model/curves/curve_set.h"
#include "model/curves/mechanism.h"

namespace sandtable::rrs {

/// What keeps the curve from having a file of its own.
Diagnostics problemsOfName(const Curve& curve, const CurveSet& set);

/// Whether the response finds its node, and keeps its signal.
/// While the set `lacksAModel`, a curve without a node may be for that model, and is not reported.
Diagnostics problemsOfBinding(const Mechanism& mechanism, int evaluator, const CurveSet& set,
                              bool lacksAModel);

} // namespace sandtable::rrs
