#pragma once

#include "model/curves/curve.h"
#include "plugins/rrs/markup.h"

namespace sandtable::rrs {

/// What the engines would not read from the curve's file as it was meant. `markup` is of `bytes`,
/// which are that file.
Diagnostics problemsOfReading(const Curve& curve, Engine engine, const QByteArray& bytes,
                              const Markup& markup);

} // namespace sandtable::rrs
