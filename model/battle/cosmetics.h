#pragma once

#include <QFlags>

namespace sandtable {

/// A part of a frame that follows from the fight, and can be made again without simulating it.
enum class Cosmetic {
    /// Clips, postures, chains and curves. The fight reads only what `areFiredAlike` compares.
    Poses = 1,
    Impacts = 2, ///< `Frame::impacts` and `Frame::spentShots`.
    Cues = 4
};
using Cosmetics = QFlags<Cosmetic>;

constexpr Cosmetics allCosmetics{Cosmetic::Poses, Cosmetic::Impacts, Cosmetic::Cues};

} // namespace sandtable
