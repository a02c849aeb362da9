#pragma once

#include "model/simulation/live_battle.h"

class QMenu;
class QWidget;

namespace sandtable {

/// Chooses how much memory the battle's checkpoints may take, and applies the last choice at once.
QMenu* makeMemoryMenu(LiveBattle& battle, QWidget* parent);

} // namespace sandtable
