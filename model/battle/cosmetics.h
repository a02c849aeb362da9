#pragma once

#include <QFlags>

namespace sandtable {

/// A part of a frame that the fight never reads.
enum class Cosmetic {
    /// Every posture, and the clips and curves of the units whose pose is not simulated.
    Poses = 1,
    Impacts = 2, ///< `Frame::impacts` and `Frame::spentShots`.
    Cues = 4
};
using Cosmetics = QFlags<Cosmetic>;

constexpr Cosmetics allCosmetics{Cosmetic::Poses, Cosmetic::Impacts, Cosmetic::Cues};

} // namespace sandtable
