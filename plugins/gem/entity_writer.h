#pragma once

#include "plugins/gem/definition.h"
#include "plugins/gem/entity_origin.h"

namespace sandtable::gem {

/// Returns the `Entity` base of a part or a structure.
const Entity& entityOf(const Record& record);
/// Returns the entities that the structure's slots name, in all variants, except stock parts.
std::vector<const Record*> entitiesIn(const Record& structure, const Record& project);
/// Returns the entity's files as they were imported.
Result<EntityFiles> originalOf(const Record& entity);

/// Returns the files with the record's differences from them spliced in. A new entity is written by
/// passing blank files.
Result<EntityFiles> patched(EntityFiles files, const Record& record);

} // namespace sandtable::gem
