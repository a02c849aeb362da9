#pragma once

#include "model/assets/model.h"
#include "model/chains/chain_set.h"

namespace sandtable {

enum class ChainPreset { Mobile, Flyer, Building, Factory, Weapon };

/// Replaces the root group's graph, or for a weapon the group FIRE's, and gives the set the role
/// that goes with it. Returns the group's id. `model` may be null.
RecordId applyPreset(ChainSet& set, ChainPreset preset, const Model* model);

/// An empty first group.
ChainGroup rootGroup();

/// A chain that plays the model's likeliest clip, for its length. `model` may be null.
Chain newChain(const ChainSet& set, const QString& name, const QString& begin, const QString& end,
               const Model* model);

} // namespace sandtable
