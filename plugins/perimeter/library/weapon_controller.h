#pragma once

#include "model/chains/chain_set.h"
#include "plugins/perimeter/archive/splices.h"

// Reads and writes an entry's `weaponSetup.controllerSetup`, which names the nodes that aim its
// weapon. In each function, `body` is the entry's struct of attributes.
namespace sandtable::perimeter {

/// Copies the node names that the entry gives into the set's `Turret`.
void readController(const Archive& archive, const Value& body, ChainSet& set);

/// Writes the set's `Turret` node names into the entry. A name that is unset stays unchanged.
Status patchController(Splices& splices, const Archive& archive, const Value& body,
                       const ChainSet& set);

/// Returns the names that the aiming nodes must have in the model, with `logicPrefix` where it
/// applies. The entry supplies any name that the set leaves unset. `body` may be null.
QStringList controllerNodesOf(const ChainSet& set, const Archive& archive, const Value* body);

} // namespace sandtable::perimeter
