#pragma once

#include "model/simulation/battle.h"

namespace sandtable {

/// Writes the script of a battle whose armies are all laid out. What cannot be carried out is left
/// out, with a problem.
void writeScript(Battle& battle);

} // namespace sandtable
