#pragma once

#include "model/structures/entity_imports.h"

namespace sandtable::gem {

/// The game's files that a part, a structure or a model was imported from.
struct EntityOrigin : ExtensionData<EntityOrigin> {
    /// `fileKey` is the key of `file`, which a model has taken already for its own file.
    static std::vector<Field> fields(const QString& fileKey = "file");

    Setting<FilePath> file;             ///< The entity's definition.
    Setting<BulkOf<FileCopy>> original; ///< The files as they were when imported or written back.
};

/// Returns the functions with which the editor recognises an imported entity and forgets its
/// origin.
EntityImports entityImports();

} // namespace sandtable::gem
