#pragma once

#include "model/curves/curve.h"
#include "plugins/rrs/markup.h"

namespace sandtable::rrs {

/// Returns the problems that make an engine misread the curve's file. `bytes` is that file, and
/// `markup` is its parsed form.
Diagnostics problemsOfReading(const Curve& curve, Engine engine, const QByteArray& bytes,
                              const Markup& markup);

} // namespace sandtable::rrs
