#pragma once

#include "model/chains/chain_set.h"
#include "plugins/perimeter/archive/splices.h"

// Maps a set's `Attributes` to the fields of its entry.
namespace sandtable::perimeter {

/// Sets each attribute for which the entry has a valid value.
void readAttributes(const Archive& archive, const Value& body, ChainSet& set);

/// Splices in the attributes that differ from the entry's, and drops the entry's further models if
/// the set says so.
Status patchAttributes(Splices& splices, const Archive& archive, const Value& body,
                       const ChainSet& set);

/// Returns the radius of the entry's logic bound in the game, before the game's common scale. It
/// is 0 if the entry does not say.
double boundRadiusOf(const Archive& archive, const Value& body);

} // namespace sandtable::perimeter
