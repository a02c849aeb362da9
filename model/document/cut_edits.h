#pragma once

#include "model/document/project.h"
#include "model/platform/export.h"
#include "model/structures/cutting.h"

namespace sandtable {

/// Gives the structure the cut's parts and its plan. An existing part takes only the new shape,
/// contact volumes and wreck, and keeps its name, holds and firing positions. A part whose piece no
/// longer exists is removed, and its firing positions pass to the part that absorbed it.
SANDTABLE_API void applyCut(Project& project, RecordId structure, const CutParts& cut);

/// Updates the keys by which slots and steps name pieces, after a node or a step is renamed.
void renamePieces(Project& project, const Structure& structure, const QString& from,
                  const QString& to);

/// Adds the part to the project, and to the slot as its last variant. Returns the variant's id.
SANDTABLE_API RecordId addVariant(Project& project, RecordId slot, const Part& part);

} // namespace sandtable
