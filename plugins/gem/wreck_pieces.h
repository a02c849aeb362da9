#pragma once

#include "model/geometry/solid.h"

namespace sandtable::gem {

/// A bone of a wreck, with its mesh.
struct WreckPiece {
    QString name;
    Solid solid;
};

/// Gives each piece a name that the game's script tears off, which is its own if that is one. The
/// script knows 26, so any further piece is joined to its nearest neighbour.
std::vector<WreckPiece> withTornNames(std::vector<WreckPiece> pieces);

} // namespace sandtable::gem
