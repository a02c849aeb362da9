#pragma once

#include "model/platform/export.h"

#include <QStringList>

namespace sandtable {

/// Splits a clip's or a node's name into lower-case words: "Armature|SwordAttack_02" gives "sword"
/// and "attack".
SANDTABLE_API QStringList wordsOf(const QString& name);

/// Whether any word of the name is in `words`.
SANDTABLE_API bool hasWord(const QString& name, const QStringList& words);

} // namespace sandtable
