#pragma once

#include "model/assembly/assembly.h"
#include "plugins/perimeter/library/library.h"

namespace sandtable::perimeter {

/// Warns of nodes that the entry needs and the model lacks, other than the nodes of the set's
/// groups. If the entry has no body, only the set's own role and turret are considered.
Diagnostics problemsOfNodes(const ChainSet& set, const Model& model, const Archive& archive,
                            const Entry& entry);

} // namespace sandtable::perimeter
