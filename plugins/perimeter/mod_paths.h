#pragma once

#include "model/core/result.h"

#include <QStringList>

// The game tests every file under a mod's folder against a fixed list, and one that is not on the
// list disables the whole mod.
namespace sandtable::perimeter {

/// The path is from the mod's folder.
bool isAllowedInMod(const QString& path);

/// Fails unless the path, from the mod's folder, is allowed.
Status checkAllowedInMod(const QString& path);

/// The same for a full path, if that lies in a mod's folder.
Status checkIfInMod(const QString& path);

/// The files under a mod's folder that are not allowed, hidden ones too.
QStringList straysIn(const QString& mod);

} // namespace sandtable::perimeter
