#pragma once

#include "plugins/gem/definition.h"
#include "plugins/gem/patch.h"

namespace sandtable::gem {

struct Patches {
    Patch definition;
    Patch model;
};

/// A position alone, if that is all there is to it.
QByteArray transformText(const glm::mat4& matrix);
/// Unless it has turned, only the three numbers of its position change.
void writeTransform(Patch& patch, const Item& block, const glm::mat4& matrix, bool hasTurned);

/// Adds, changes or removes a volume and its obstacle. Both are in the game's space, and one may be
/// null. A new polyhedron's file is put among the entity's.
Status writeVolume(Definition& entity, Patches& patches, const Volume* old, const Volume* now);

} // namespace sandtable::gem
