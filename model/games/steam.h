#pragma once

#include "model/formats/format.h"
#include "model/platform/export.h"
#include "model/platform/user_folders.h"

namespace sandtable {

/// Returns the game's folders in the libraries of the Steam installations in `steams`.
SANDTABLE_API QStringList foldersInSteam(const Game& game,
                                         const QStringList& steams = steamFolders());

} // namespace sandtable
