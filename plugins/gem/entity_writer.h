#pragma once

#include "plugins/gem/definition.h"
#include "plugins/gem/entity_origin.h"

namespace sandtable::gem {

/// Of a part or a structure.
const Entity& entityOf(const Record& record);
/// Those that its slots name, whichever variant is shown, but for the game's own.
std::vector<const Record*> entitiesIn(const Record& structure, const Record& project);
/// The entity's files as they were imported.
Result<Files> originalOf(const Record& entity);

/// The files with whatever the record has otherwise spliced in. A new entity is written by giving
/// this blank ones.
Result<Files> patched(Files files, const Record& record);

} // namespace sandtable::gem
