#pragma once

#include "model/chains/chain_set.h"
#include "plugins/perimeter/splices.h"

// The nodes by which an entry's weapon is aimed, in its `weaponSetup.controllerSetup`.
namespace sandtable::perimeter {

/// Sets those that the entry names.
void readController(const Archive& archive, const Value& body, ChainSet& set);

/// Those that the set leaves unset stay as they are.
Status patchController(Splices& splices, const Archive& archive, const Value& body,
                       const ChainSet& set);

/// The set's, and the entry's for the rest, as the model has to name them. `body` may be null.
QStringList controllerNodesOf(const ChainSet& set, const Archive& archive, const Value* body);

} // namespace sandtable::perimeter
