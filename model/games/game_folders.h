#pragma once

#include "model/games/game_content.h"

// The folder that the user has chosen for each game, and the stock files in it. All of this is
// shared by the whole program, and any thread may call it.
namespace sandtable {

using GameContentPtr = std::shared_ptr<const GameContent>;

/// Empty until one has been chosen.
QString folderOf(const Game& game);

/// Keeps it for later runs too, unless it is not the game's.
Status rememberFolder(const Game& game, const QString& folder);

/// Of the game's folder. It is listed when it is first wanted, and after `forgetContent`.
Result<GameContentPtr> contentOf(const Game& game, const std::function<bool()>& goesOn = {});
void forgetContent(const Game& game);

/// Where the game's own file at that path can be read. Empty if there is no such file, or no
/// folder.
QString stockFile(const Game& game, const QString& path);

/// The same for the first of that name in any folder.
QString stockFileNamed(const Game& game, const QString& fileName);

} // namespace sandtable
