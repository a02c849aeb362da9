#pragma once

#include "model/assembly/assembly.h"

namespace sandtable::perimeter {

/// See `Format::rig`: the `group …` and `logic …` nodes of a turret, `logic bound` and `_base_`.
/// A turret and a barrel that the model names as such are hung on their groups.
std::vector<RecordPtr> turretRig(const ModelRecord& record, const Assembly& assembly);

} // namespace sandtable::perimeter
