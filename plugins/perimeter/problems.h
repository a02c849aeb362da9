#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// What the game would get wrong about the sets that have its timing, and about their models.
Diagnostics checkSets(const Battle& battle, const MechanismOf& mechanismOf);

/// See `Format::trace`.
void traceProblems(Diagnostics& problems, const Project& project);

} // namespace sandtable::perimeter
