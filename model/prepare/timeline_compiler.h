#pragma once

#include "model/battle/battle.h"

namespace sandtable {

/// Writes the script of a battle whose armies are all laid out. What cannot be carried out is left
/// out, with a problem.
void compileTimeline(Battle& battle);

} // namespace sandtable
