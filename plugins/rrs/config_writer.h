#pragma once

#include "model/curves/curve.h"

namespace sandtable::rrs {

/// The curve's file: its original with only the differences spliced in, or else a new one. A new
/// one spells out the Duration and Axis that the engine would assume.
QByteArray configOf(const Curve& curve, Engine engine);

} // namespace sandtable::rrs
