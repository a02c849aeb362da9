#pragma once

#include <QStringList>

namespace sandtable {

/// The words of a clip's or a node's name, in lower case: "Armature|SwordAttack_02" gives "sword"
/// and "attack".
QStringList wordsOf(const QString& name);

/// Whether any word of the name is one of these.
bool hasWord(const QString& name, const QStringList& words);

} // namespace sandtable
