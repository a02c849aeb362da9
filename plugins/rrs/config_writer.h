#pragma once

#include "model/curves/curve.h"

namespace sandtable::rrs {

/// Returns the curve's file: its original with only the differences spliced in, or else a new file.
/// A new file states the Duration and Axis that the engine would assume.
QByteArray configOf(const Curve& curve, Engine engine);

} // namespace sandtable::rrs
