#include "model/simulation/missiles/shots.h"

#include "model/battle/body_points.h"
#include "model/geometry/capsule.h"
#include "model/geometry/heading.h"
#include "model/geometry/intersection.h"
#include "model/simulation/animation/body_transform.h"
#include "model/simulation/missiles/ballistics.h"
#include "model/simulation/missiles/volleys.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <limits>

namespace sandtable {
namespace {

constexpr float mostDegreesOffTarget = 10;
constexpr float mostDegreesOffForATurret = 3;

/// A random direction, spread evenly over the cone round `axis`, which may be of any length.
glm::vec3 withinCone(glm::vec3 axis, float halfAngle, HashRng rng) {
    const glm::vec3 forward = axis == glm::vec3(0) ? glm::vec3(0, 0, 1) : glm::normalize(axis);
    const glm::vec3 reference =
        std::abs(forward.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
    const glm::vec3 right = glm::normalize(glm::cross(reference, forward));
    const glm::vec2 off = directionOf(halfAngle * std::sqrt(rng.with(0).uniform()));
    const glm::vec2 round = directionOf(360 * rng.with(1).uniform());
    return forward * off.y + (right * round.x + glm::cross(forward, right) * round.y) * off.x;
}

bool isOnTarget(const Battle& battle, UnitNumber unit, const Move& move, const Units& next) {
    const bool hasTurret = battle.batchOf(unit).stats.turretPerStep > 0;
    const float facing = next.heading[unit] + (hasTurret ? next.weapon[unit].turret : 0);
    return move.standsOnItsAim || std::abs(wrapDegrees(move.bearing - facing)) <=
                                      (hasTurret ? mostDegreesOffForATurret : mostDegreesOffTarget);
}

/// A random point of the area that the unit's army is ordered to shoot at.
glm::vec3 pointInOrderedArea(const StepInput& input, UnitNumber unit, HashRng rng) {
    const Circle area = *orderedAreaOf(input.battle, input.formations, unit);
    return input.battle.ground.surfaceAt(area.centre + directionOf(360 * rng.with(2).uniform()) *
                                                           area.radius *
                                                           std::sqrt(rng.with(3).uniform()));
}

/// How fast a unit moves over the ground.
glm::vec3 velocityOf(const Units& units, UnitNumber unit) {
    const glm::vec2 velocity = directionOf(units.heading[unit]) * units.speed[unit];
    return {velocity.x, 0, velocity.y};
}

Shot newShot(const StepInput& input, UnitNumber unit, const Units& next, HashRng rng) {
    const Stats& stats = input.battle.batchOf(unit).stats;
    const std::optional<glm::vec3> chosen = aimOf(input.battle, next, input.previous.units, unit);
    const glm::vec3 aim = chosen ? *chosen : pointInOrderedArea(input, unit, rng);
    const glm::vec3 muzzle = startOfShot(input, unit);
    if (!*stats.ballistic) {
        return shotAlong(withinCone(aim - muzzle, toFloat(stats.spread), rng), muzzle,
                         glm::distance(aim, muzzle), stats, unit);
    }
    glm::vec3 velocity = launchVelocity(muzzle, aim, stats);
    if (next.target[unit] != noUnit) {
        // The shot is aimed at where the target will be when it lands.
        const float seconds = glm::length(onGround(aim - muzzle)) / glm::length(onGround(velocity));
        velocity = launchVelocity(
            muzzle, aim + velocityOf(input.previous.units, next.target[unit]) * seconds, stats);
    }
    return arcShot(withinCone(velocity, toFloat(stats.spread), rng) * glm::length(velocity), muzzle,
                   unit);
}

/// The foot of the upright cylinder that stands for a body. On a long body, it is the one nearest
/// to the shot's line.
glm::vec3 baseToHit(const StepInput& input, UnitNumber unit, glm::vec3 from, glm::vec3 to) {
    const Units& units = input.previous.units;
    if (input.battle.longestHalfAxis == 0) {
        return units.feet(unit);
    }
    const glm::vec2 axis = halfAxisOf(input.battle, units, unit);
    const glm::vec2 middle = onGround(from + to) / 2.0F - units.position[unit];
    const glm::vec2 half = onGround(to - from) / 2.0F;
    glm::vec2 nearest(0);
    for (int round = 0; round < 3; ++round) {
        nearest = nearestOnAxis(axis, middle + nearestOnAxis(half, nearest - middle));
    }
    return units.feet(unit) + glm::vec3(nearest.x, 0, nearest.y);
}

} // namespace

std::optional<Circle> orderedAreaOf(const Battle& battle,
                                    std::span<const FormationState> formations, UnitNumber unit) {
    const ArmyNumber army = battle.batchOf(unit).army;
    const std::optional<int> command = formations[army].command;
    return command ? battle.timeline.commands[army][*command].area : std::nullopt;
}

glm::vec3 startOfShot(const StepInput& input, UnitNumber unit) {
    const Battle& battle = input.battle;
    const glm::vec3 shoulder = shoulderOf(battle, input.previous.units, unit);
    if (!battle.batchOf(unit).firesFromMuzzle()) {
        return shoulder;
    }
    // Posing uses the C library's trigonometry, whose last bits differ between machines. Rounding
    // keeps them out of the battle.
    constexpr float stepsPerMetre = 256;
    const glm::vec3 muzzle =
        glm::round(muzzleOf(battle, input.previous, unit) * stepsPerMetre) / stepsPerMetre;
    PartNumber lastBlocker = noPart;
    const bool pokesThrough =
        battle.buildings.hides(shoulder, muzzle, input.previous.intactParts(), lastBlocker);
    return pokesThrough || !std::isfinite(muzzle.x + muzzle.y + muzzle.z) ? shoulder : muzzle;
}

Shot shotAlong(glm::vec3 direction, glm::vec3 start, float distance, const Stats& stats,
               UnitNumber shooter) {
    Shot shot{.position = start,
              .direction = direction,
              .speed = toFloat(stats.shotSpeed),
              .shooter = shooter};
    if (toFloat(stats.lob) > 0) {
        const glm::vec2 angle = directionOf(toFloat(stats.lob));
        shot.climb = angle.x / angle.y;
        shot.bend = 2 * shot.climb / std::max(0.1F, distance);
    }
    return shot;
}

void fire(const StepInput& input, UnitNumber unit, const Move& move, Units& next,
          std::vector<Shot>& shots, std::vector<UnitNumber>& waiting) {
    const Battle& battle = input.battle;
    const bool hasAim =
        move.hasBearing && (next.target[unit] != noUnit || next.partAimedAt(unit) != noPart ||
                            orderedAreaOf(input.battle, input.formations, unit));
    if (!hasAim || !isOnTarget(battle, unit, move, next)) {
        return;
    }
    const UnitBatch& batch = battle.batchOf(unit);
    float& untilShot = next.untilShot[unit];
    untilShot -= battle.stepSeconds;
    if (untilShot <= 0 && *batch.stats.volley && !mayLoose(input, unit)) {
        untilShot = 0;
        next.conduct[unit].activity = Activity::AwaitingVolley;
        return;
    }
    if (untilShot <= 0 && batch.appearance.waitsForChain() &&
        input.previous.units.rig[unit].fireLatch != FireLatch::Open) {
        untilShot = 0;
        waiting.push_back(unit);
        return;
    }
    for (int round = 0; untilShot <= 0; ++round) {
        const HashRng rng = battle.rngOf(unit, RandomStream::Spread).with(input.step()).with(round);
        shots.push_back(newShot(input, unit, next, rng));
        untilShot += battle.constants.reload[unit];
    }
}

HitResult fly(const StepInput& input, Shot& shot) {
    const Battle& battle = input.battle;
    const UnitBatch& batch = battle.batchOf(shot.shooter);
    const SideNumber side = battle.keyedPropertiesOf(shot.shooter, input.step()).side;
    const float left = *batch.stats.ballistic
                           ? std::numeric_limits<float>::max()
                           : shot.speed * toFloat(batch.stats.shotLife) - shot.flown;
    const float length = std::min(shot.speed * battle.stepSeconds, left);
    const glm::vec3 from = shot.position;
    const glm::vec3 to = shot.after(length);

    const std::optional<float> groundHit = battle.ground.firstHit(from, to);
    const PartHit wall = battle.buildings.firstHit(from, to, input.previous.intactParts());
    float share = std::min(groundHit.value_or(1), wall.share);
    UnitNumber victim = noUnit;
    const auto visit = [&](const SpatialEntry& entry) {
        if (entry.unit == shot.shooter || (entry.side == side && !*battle.project->friendlyFire)) {
            return;
        }
        const std::optional<float> hitShare =
            intersectCylinder(from, to, baseToHit(input, entry.unit, from, to), entry.radius,
                              battle.heightOf(entry.unit));
        if (hitShare && (*hitShare < share ||
                         (*hitShare == share && (victim == noUnit || entry.unit < victim)))) {
            share = *hitShare;
            victim = entry.unit;
        }
    };
    const float margin = input.grid.largestRadius() + battle.longestHalfAxis;
    input.grid.forEachIn(glm::min(onGround(from), onGround(to)) - margin,
                         glm::max(onGround(from), onGround(to)) + margin, visit);

    const PartNumber part = victim == noUnit && wall.share == share ? wall.part : noPart;
    shot.position = shot.bend == 0 ? shot.after(length * share) : glm::mix(from, to, share);
    shot.climb -= shot.bend * length * share;
    shot.flown += length * share;
    shot.hasEnded = victim != noUnit || part != noPart || groundHit || length >= left;
    return {victim, part};
}

} // namespace sandtable
