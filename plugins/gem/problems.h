#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Returns a warning for each thing that the game would get wrong about the project's structures
/// and parts.
Diagnostics checkEntities(const Battle& battle, const MechanismOf& mechanismOf);
/// Adds to each problem its file and line in the game's files. See `Format::trace`.
void traceProblems(Diagnostics& problems, const Project& project);

} // namespace sandtable::gem
