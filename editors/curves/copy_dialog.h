#pragma once

#include "editors/curves/curve_desk.h"

namespace sandtable {

/// Asks for nodes and a first signal, and copies the desk's curve to each of those nodes.
void askToCopyCurve(Workbench& bench, const CurveDesk& desk, QWidget* window);

} // namespace sandtable
