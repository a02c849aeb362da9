#pragma once

#include "model/formats/format.h"

namespace sandtable::rrs {

/// A warning for everything in the project's curve sets that the game would get wrong in silence.
Diagnostics checkSets(const Battle& battle, const MechanismOf& mechanismOf);

} // namespace sandtable::rrs
