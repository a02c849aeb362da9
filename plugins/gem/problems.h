#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// What the game would get wrong about the project's structures and parts.
Diagnostics checkEntities(const Battle& battle, const MechanismOf& mechanismOf);
/// See `Format::trace`.
void traceProblems(Diagnostics& problems, const Project& project);

} // namespace sandtable::gem
