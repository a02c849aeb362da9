#pragma once

#include "model/curves/curve_set.h"
#include "model/curves/mechanism.h"

namespace sandtable::rrs {

/// Returns the problems that keep the curve from being exported as a file of its name.
Diagnostics problemsOfName(const Curve& curve, const CurveSet& set);

/// Returns a problem if the evaluator's curve finds no node to move, or loses its signal to another
/// curve. If `lacksAModel` is set, a curve without a node may belong to the missing model, and is
/// not reported.
Diagnostics problemsOfBinding(const Mechanism& mechanism, int evaluator, const CurveSet& set,
                              bool lacksAModel);

/// Whether the node is one that Legacy's exporter puts between a part and its mesh.
bool isExportersHelper(const QString& node);

} // namespace sandtable::rrs
