#pragma once

#include "model/chains/chain_naming.h"

namespace sandtable::perimeter {

/// The game's conventions for naming chains and their clips.
ChainNaming chainNaming();

} // namespace sandtable::perimeter
