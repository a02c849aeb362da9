#pragma once

#include "model/assembly/assembly.h"

namespace sandtable::perimeter {

/// Returns rig nodes that add what the game needs and the model lacks: a turret's `group …` and
/// `logic …` nodes, `logic bound` and `_base_`. Nodes that are named like a turret or a barrel are
/// reparented to their groups. See `Format::rig`.
std::vector<RecordPtr> turretRig(const ModelRecord& record, const Assembly& assembly);

} // namespace sandtable::perimeter
