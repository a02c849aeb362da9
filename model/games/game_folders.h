#pragma once

#include "model/games/game_content.h"
#include "model/platform/export.h"

// The folder that the user has chosen for each game, and the stock files in it. The whole program
// shares this state, and any thread may call these functions.
namespace sandtable {

using GameContentPtr = std::shared_ptr<const GameContent>;

/// Returns the game's folder, or an empty string if none has been chosen.
SANDTABLE_API QString folderOf(const Game& game);

/// Saves the folder in the user's settings. Fails if it is not the game's folder.
SANDTABLE_API Status rememberFolder(const Game& game, const QString& folder);

/// Returns the index of the game's folder. It is listed on first use, and again after
/// `forgetContent`.
SANDTABLE_API Result<GameContentPtr> contentOf(const Game& game,
                                               const std::function<bool()>& shouldContinue = {});
SANDTABLE_API void forgetContent(const Game& game);

/// Returns where the game's own file at `path` can be read, or an empty string if there is no such
/// file or no game folder.
SANDTABLE_API QString stockFile(const Game& game, const QString& path);

/// Returns where the first game file with this name, in any folder, can be read, or an empty
/// string.
SANDTABLE_API QString stockFileNamed(const Game& game, const QString& fileName);

} // namespace sandtable
