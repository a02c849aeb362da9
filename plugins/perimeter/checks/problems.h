#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// Reports what the game would get wrong about the chain sets that use game timing, and about their
/// models.
Diagnostics checkSets(const Battle& battle, const MechanismOf& mechanismOf);

/// Adds to each problem of a chain set the file and line of its source in the library. See
/// `Format::trace`.
void traceProblems(Diagnostics& problems, const Project& project);

} // namespace sandtable::perimeter
