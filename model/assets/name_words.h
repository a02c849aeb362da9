#pragma once

#include <QStringList>

namespace sandtable {

/// Splits a clip's or a node's name into lower-case words: "Armature|SwordAttack_02" gives "sword"
/// and "attack".
QStringList wordsOf(const QString& name);

/// Whether any word of the name is in `words`.
bool hasWord(const QString& name, const QStringList& words);

} // namespace sandtable
