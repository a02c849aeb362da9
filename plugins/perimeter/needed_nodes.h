#pragma once

#include "model/assets/assembly.h"
#include "plugins/perimeter/library.h"

namespace sandtable::perimeter {

/// The nodes that the entry needs and the model lacks, but for those of the set's groups.
Diagnostics problemsOfNodes(const ChainSet& set, const Model& model, const Archive& archive,
                            const Entry& entry);

/// See `Format::rig`: the `group …` and `logic …` nodes of a turret, `logic bound` and `_base_`.
/// A turret and a barrel that the model names as such are hung on their groups.
std::vector<RecordPtr> turretRig(const ModelRecord& record, const Assembly& assembly);

} // namespace sandtable::perimeter
