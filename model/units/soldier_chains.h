#pragma once

#include "model/chains/chain_presets.h"

namespace sandtable {

/// The preset that gives a set smooth timing, and a chain for each action that the model has a clip
/// for. Each chain is named by its action's key, and lasts as long as its clip.
SANDTABLE_API const ChainPreset& soldierPreset();

/// Whether the set's first group is the soldier preset's, whose chains each action asks for by
/// name.
bool isSoldierSet(const ChainSet& set);

} // namespace sandtable
