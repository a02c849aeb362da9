#pragma once

#include <QFlags>

namespace sandtable {

/// A part of a frame that the fight never reads.
enum class Cosmetic {
    /// Postures, the curves that move no muzzle, and the clips of units whose pose is not
    /// simulated.
    Poses = 1,
    Impacts = 2, ///< `Frame::impacts` and `Frame::spentShots`.
    Cues = 4
};
using Cosmetics = QFlags<Cosmetic>;

constexpr Cosmetics allCosmetics{Cosmetic::Poses, Cosmetic::Impacts, Cosmetic::Cues};

} // namespace sandtable
