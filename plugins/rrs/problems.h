#pragma once

#include "model/formats/format.h"

namespace sandtable::rrs {

/// Returns a warning for everything in the project's curve sets that the game would silently get
/// wrong.
Diagnostics checkSets(const Battle& battle, const MechanismOf& mechanismOf);

} // namespace sandtable::rrs
