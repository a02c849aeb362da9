#pragma once

#include "model/formats/format.h"

class QWidget;

namespace sandtable::editors {

/// Asks until the folder is the game's, and remembers it. False after Cancel.
bool askForGameFolder(const Game& game, QWidget* window);

/// The game's folder, with a button that changes it and then calls `changed`.
QWidget* makeFolderRow(const Game& game, const std::function<void()>& changed);

} // namespace sandtable::editors
