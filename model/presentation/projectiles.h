#pragma once

#include "model/animation/pose.h"
#include "model/battle/frame.h"
#include "model/platform/export.h"

#include <unordered_map>

namespace sandtable {

/// A projectile's model in the world.
struct PlacedProjectile {
    const BakedSkin* bakedSkin;
    Transform transform;
};

/// For some units, the world matrix of the node of their `ShieldFace`.
using ShieldMatrices = std::unordered_map<UnitNumber, glm::mat4>;

/// The frame's projectiles: those in flight, and then those that stick in the ground or in one of
/// these shields.
SANDTABLE_API std::vector<PlacedProjectile> projectilesOf(const Battle& battle, const Frame& frame,
                                                          const ShieldMatrices& shields = {});

} // namespace sandtable
