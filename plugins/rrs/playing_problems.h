#pragma once

#include "model/curves/curve_evaluator.h"
#include "model/curves/curve_set.h"

namespace sandtable::rrs {

/// Returns the problems that keep all of the set's curves from playing.
Diagnostics problemsOfSet(const CurveSet& set);

/// Returns the problems with a curve's signal, Duration, axis and points, as its engine reads them.
Diagnostics problemsOfPlaying(const CurveEvaluator& evaluator);

} // namespace sandtable::rrs
