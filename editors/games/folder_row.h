#pragma once

#include "model/formats/format.h"

class QWidget;

namespace sandtable::editors {

/// Asks for the game's folder until a valid one is chosen, and remembers it. Returns false on
/// Cancel.
bool askForGameFolder(const Game& game, QWidget* window);

/// Creates a row that shows the game's folder, with a button that changes it and then calls
/// `changed`.
QWidget* makeFolderRow(const Game& game, const std::function<void()>& changed);

} // namespace sandtable::editors
