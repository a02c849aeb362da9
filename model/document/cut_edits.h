#pragma once

#include "model/document/project.h"
#include "model/structures/cutting.h"

namespace sandtable {

/// Gives the structure the cut's parts and its recipe. A part that it has already takes only the
/// new shape, contact volumes and wreck, and keeps its name, holds and firing positions. One whose
/// piece is gone goes, and leaves its firing positions to the part that took it in.
void takeCut(Project& project, RecordId structure, const CutParts& cut);

/// Follows the new name of a node or a step, in the keys by which slots and steps name pieces.
void renamePieces(Project& project, const Structure& structure, const QString& from,
                  const QString& to);

/// Adds the part to the project, and to the slot as its last variant, whose id it returns.
RecordId addVariant(Project& project, RecordId slot, const Part& part);

} // namespace sandtable
