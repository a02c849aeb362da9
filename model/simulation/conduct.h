#pragma once

#include "model/simulation/step_input.h"

namespace sandtable {

/// One living unit's step up to firing: it makes up its mind, steers round what is in its way,
/// turns and moves. Only that unit's entries in `next` are written, so units may be taken in any
/// order and on any thread.
void conduct(const StepInput& input, const Body& self, Units& next);

} // namespace sandtable
