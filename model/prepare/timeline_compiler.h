#pragma once

#include "model/battle/battle.h"

namespace sandtable {

/// Compiles the keys and orders of a battle whose armies are all laid out. What cannot be carried
/// out is left out, and reported as a problem.
void compileTimeline(Battle& battle);

} // namespace sandtable
