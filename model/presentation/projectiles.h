#pragma once

#include "model/animation/pose.h"
#include "model/battle/frame.h"
#include "model/platform/export.h"

namespace sandtable {

/// A projectile's model in the world.
struct PlacedProjectile {
    const BakedSkin* bakedSkin;
    Transform transform;
};

/// The frame's projectiles: those in flight, and then those that stick in the ground.
SANDTABLE_API std::vector<PlacedProjectile> projectilesOf(const Battle& battle, const Frame& frame);

} // namespace sandtable
