#pragma once

#include "model/core/result.h"

#include <QStringList>

// The game tests every file under a mod's folder against a fixed list, and one that is not on the
// list disables the whole mod.
namespace sandtable::perimeter {

/// Whether the game allows a file at the path, which is relative to the mod's folder.
bool isAllowedInMod(const QString& path);

/// Fails unless the game allows a file at the path, which is relative to the mod's folder.
Status checkAllowedInMod(const QString& path);

/// Fails if the full path lies in a mod's folder, and is not allowed there.
Status checkIfInMod(const QString& path);

/// Lists the files under a mod's folder that the game does not allow, including hidden ones.
QStringList disallowedFilesIn(const QString& mod);

} // namespace sandtable::perimeter
