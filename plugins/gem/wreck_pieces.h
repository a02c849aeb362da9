#pragma once

#include "model/geometry/solid.h"

namespace sandtable::gem {

/// A bone of a wreck, with its mesh.
struct WreckPiece {
    QString name;
    Solid solid;
};

/// Gives each piece a name that the game's script tears off as debris. A piece keeps its name if
/// the script knows it. The script knows 26 `piece` names, so any further piece is merged with its
/// nearest neighbour.
std::vector<WreckPiece> withScriptNames(std::vector<WreckPiece> pieces);

} // namespace sandtable::gem
