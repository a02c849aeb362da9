#pragma once

#include "model/assembly/assembly.h"
#include "plugins/perimeter/library.h"

namespace sandtable::perimeter {

/// The nodes that the entry needs and the model lacks, but for those of the set's groups.
Diagnostics
problemsOfNodes(const ChainSet& set, const Model& model, const Archive& archive,
                const Entry& entry); ///< An entry without a body needs what the role does.

} // namespace sandtable::perimeter
