#pragma once

#include "plugins/gem/definition.h"
#include "plugins/gem/patch.h"

namespace sandtable::gem {

/// The pending changes to an entity's `.def` and `.mdl`.
struct Patches {
    Patch definition;
    Patch model;
};

/// Returns a `Position` key if the matrix is only a translation, and otherwise a `Matrix34` key.
QByteArray transformText(const glm::mat4& matrix);
/// Writes a block's transform. Without `hasTurned`, only the three numbers of its position change.
void writeTransform(Patch& patch, const Item& block, const glm::mat4& matrix, bool hasTurned);

/// Adds, changes or removes a volume and its obstacle. `old` and `now` are in the game's space, and
/// one of them may be null. A new polyhedron's `.vol` is added to the entity's files.
Status writeVolume(Definition& entity, Patches& patches, const Volume* old, const Volume* now);

} // namespace sandtable::gem
