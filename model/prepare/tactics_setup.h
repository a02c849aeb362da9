#pragma once

#include "model/battle/battle.h"

namespace sandtable {

/// Gives each army's units the tactics of its main kind, measures the ranks of those that
/// have them, and finds cover. Call it once all the armies are laid out.
void setUpTactics(Battle& battle);

} // namespace sandtable
