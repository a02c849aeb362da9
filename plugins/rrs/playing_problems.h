#pragma once

#include "model/curves/curve_evaluator.h"
#include "model/curves/curve_set.h"

namespace sandtable::rrs {

/// What keeps all of its curves from playing.
Diagnostics problemsOfSet(const CurveSet& set);

/// What is wrong with a curve's signal, Duration, axis and points, as its engine reads them.
Diagnostics problemsOfPlaying(const CurveEvaluator& evaluator);

} // namespace sandtable::rrs
