#pragma once

#include "model/curves/curve_set.h"

#include <map>

namespace sandtable {

/// By number, the first name that a C++ header gives it in an enum, a constant or a macro. A value
/// must be a whole number, or an earlier name plus or minus one. Any `SIGNAL_` is dropped.
std::map<int, QString> signalNamesIn(const QByteArray& header);

/// Names the set's signals, adding those that it lacks.
void nameSignals(CurveSet& set, const std::map<int, QString>& names);

} // namespace sandtable
