#pragma once

#include "model/platform/export.h"
#include "model/structures/flat_structure.h"
#include "model/structures/part_models.h"

namespace sandtable {

/// A copy of the member's part, with ids and a name of its own, that no game's file has.
SANDTABLE_API Part duplicateOf(const Member& member);

/// The same with the meshes of one node of a model, or of all, in place of its own. They may have
/// been modelled round the part's origin or in the whole's place. `ground` is in the whole's
/// metres.
SANDTABLE_API Part variantFrom(const Member& member, const ModelRecord& record,
                               std::optional<int> node, const PartModels& models, float ground);

/// A warning for each variant that leaves a gap where its slot's first meets another part.
SANDTABLE_API Diagnostics problemsOfSeams(const Structure& structure, const PartModels& models);

} // namespace sandtable
