#pragma once

#include "plugins/gem/definition.h"
#include "plugins/gem/patch.h"

// The first call of an armour macro that is written in a definition itself. Its text is the macro's
// name and its arguments, such as `armor_heavy 0.8` or `armor_light body(22 20 15 10)`.
namespace sandtable::gem {

std::optional<QString> armorOf(const Definition& entity);

/// Replaces or adds the call. An empty text removes it.
Status writeArmor(const Definition& entity, const QString& armor, Patch& patch);

} // namespace sandtable::gem
