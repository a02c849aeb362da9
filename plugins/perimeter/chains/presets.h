#pragma once

#include "model/chains/chain_presets.h"

namespace sandtable::perimeter {

/// The usual graphs of the game's mobile units, flyers, buildings, factories and weapons.
ChainPresets chainPresets();

} // namespace sandtable::perimeter
