#pragma once

#include "model/battle/battle.h"

namespace sandtable {

/// Whether the ground has layers or water, and so needs a fine picture.
bool isGroundDressed(const Battle& battle);

/// Paints the land's colours from above, unlit, as ground.frag does: its texture or meadow, its
/// layers and roads, and the beds of its waters. `coordinates` gives the x of each column, which is
/// also the z of each row.
SANDTABLE_API QImage groundPictureOf(const Battle& battle, std::span<const float> coordinates);

} // namespace sandtable
