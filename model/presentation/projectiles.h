#pragma once

#include "model/animation/pose.h"
#include "model/battle/frame.h"
#include "model/platform/export.h"

#include <unordered_map>

namespace sandtable {

/// Tells a projectile from the others, from frame to frame. Shots that one unit fires along exactly
/// one line share an id.
struct ProjectileId {
    static ProjectileId of(const Shot& shot) {
        return {shot.shooter, -1, shot.direction.x, shot.direction.y};
    }
    static ProjectileId of(const SpentShot& shot) {
        return {shot.shooter, shot.frame, shot.position.x, shot.position.z};
    }

    UnitNumber shooter;
    int landedOn; ///< -1 in flight.
    float first;  ///< This and the next are two numbers that never change.
    float second;

    bool operator<(const ProjectileId& other) const {
        return std::tie(shooter, landedOn, first, second) <
               std::tie(other.shooter, other.landedOn, other.first, other.second);
    }
};

/// A projectile's model in the world.
struct PlacedProjectile {
    const BakedSkin* bakedSkin;
    Transform transform;
    ProjectileId id;
};

/// For some units, the world matrix of the node of their `ShieldFace`.
using ShieldMatrices = std::unordered_map<UnitNumber, glm::mat4>;

/// The frame's projectiles: those in flight, and then those that stick in the ground or in one of
/// these shields.
SANDTABLE_API std::vector<PlacedProjectile> projectilesOf(const Battle& battle, const Frame& frame,
                                                          const ShieldMatrices& shields = {});

} // namespace sandtable
