#pragma once

#include "model/structures/entity_imports.h"

namespace sandtable::gem {

/// The game's files that a part or a structure was imported from.
struct EntityOrigin : ExtensionData<EntityOrigin> {
    static std::vector<Field> fields();

    Setting<FilePath> file;             ///< The entity's definition.
    Setting<BulkOf<FileCopy>> original; ///< The files as they were when imported or written back.
};

/// Returns the functions with which the editor recognises an imported entity and forgets its
/// origin.
EntityImports entityImports();

} // namespace sandtable::gem
