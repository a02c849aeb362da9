#pragma once

#include "model/platform/export.h"
#include "model/structures/flat_structure.h"
#include "model/structures/part_models.h"

namespace sandtable {

/// Returns a copy of the member's part that has new ids, a new name and no link to a game's files.
SANDTABLE_API Part duplicateOf(const Member& member);

/// Returns a duplicate of the member's part whose meshes are those of a model, or of one node of
/// it. The meshes may have been modelled round the part's origin or in position in the structure.
/// `ground` is the ground's height in the structure's metres.
SANDTABLE_API Part variantFrom(const Member& member, const ModelRecord& record,
                               std::optional<int> node, const PartModels& models, float ground);

/// Returns a warning for each variant that leaves a gap where its slot's first variant meets
/// another part.
SANDTABLE_API Diagnostics problemsOfSeams(const Structure& structure, const PartModels& models);

} // namespace sandtable
