#include "model/simulation/damage/damage.h"

#include "model/battle/body_points.h"
#include "model/geometry/capsule.h"
#include "model/structures/compiled_structure.h"
#include "model/structures/supports.h"

namespace sandtable {
namespace {

/// Whether health has run out. Ten hits of 0.1 must use up a health of 1, though rounding leaves a
/// trace.
bool isSpent(float health, float whole) {
    return health <= whole * 1e-6F;
}

/// Whether a shield or cover stops a shot that has hit the unit.
bool isShielded(const StepInput& input, const Shot& shot, UnitNumber victim) {
    constexpr float stoppedByCover = 0.6F;
    const Battle& battle = input.battle;
    const Units& units = input.previous.units;
    const glm::vec2 source = -unitOrZero(onGround(shot.direction));
    float share = 0;
    if (*battle.batchOf(shot.shooter).stats.ballistic) {
        share = blockShareOf(input, victim, source);
    }
    if (!units.post.empty() && units.post[victim].errand == Activity::None &&
        glm::dot(units.post[victim].shielded, source) > 0.5F) {
        share = std::max(share, stoppedByCover);
    }
    return share > 0 && battle.rngOf(victim, RandomStream::Block)
                                .with(battle.indexInArmy(shot.shooter))
                                .with(input.step())
                                .uniform() < share;
}

/// Breaks the part now, and sets the frames on which the hold rules bring down other parts.
void destroyPart(const Battle& battle, PartNumber part, Frame& next) {
    const BuildingInstance& building = battle.buildings.buildingOf(part);
    const std::span own = std::span(next.parts).subspan(building.firstPart, building.partCount());
    next.parts[part].fallsOn = next.number;
    std::map<int, float> gone; // By member, when it falls, in seconds from now.
    for (int member = 0; member < std::ssize(own); ++member) {
        if (own[member].fallsOn != PartState::never) {
            gone[member] =
                static_cast<float>(own[member].fallsOn - next.number) * battle.stepSeconds;
        }
    }
    const FallTimes falls = collapse(building.structure->supports, gone);
    for (int member = 0; member < std::ssize(own); ++member) {
        if (falls[member] && own[member].fallsOn > next.number) {
            own[member].fallsOn =
                next.number + std::max(1, qRound(*falls[member] / battle.stepSeconds));
        }
    }
}

/// A blast throws a man up and away, the harder the nearer he is, and a small one less.
glm::vec3 pushOfBlast(glm::vec2 away, float share, float radius) {
    constexpr float fullRadius = 3;
    const glm::vec2 direction = unitOrZero(away);
    return glm::vec3(direction.x, 0.9F, direction.y) * glm::mix(6.5F, 3.0F, share) *
           std::sqrt(std::min(1.0F, radius / fullRadius));
}

void blast(const StepInput& input, const Shot& shot, HitResult hit, Frame& next) {
    const Battle& battle = input.battle;
    const Stats& stats = battle.batchOf(shot.shooter).stats;
    const SideNumber side = battle.keyedPropertiesOf(shot.shooter, next.number).side;
    const IntactParts intact = input.previous.intactParts();

    // The centre lies a little short of the hit, so that a wall does not shield the side that was
    // struck.
    const glm::vec3 centre = shot.position - shot.course() * 0.05F;
    const glm::vec2 spot(centre.x, centre.z);
    const float reach =
        toFloat(stats.blastRadius) + input.grid.largestRadius() + battle.longestHalfAxis;
    const auto strike = [&](const SpatialEntry& entry) {
        const Units& units = input.previous.units;
        const float feet = units.y[entry.unit];
        const glm::vec2 nearest =
            entry.position +
            nearestOnAxis(halfAxisOf(battle, units, entry.unit), spot - entry.position);
        const glm::vec2 gap(std::max(0.0F, glm::distance(spot, nearest) - entry.radius),
                            centre.y -
                                std::clamp(centre.y, feet, feet + battle.heightOf(entry.unit)));
        PartNumber lastBlocker = noPart;
        if (entry.unit != hit.unit && glm::length(gap) <= toFloat(stats.blastRadius) &&
            (entry.side != side || *battle.project->friendlyFire) &&
            !battle.buildings.hides(centre, chestOf(battle, units, entry.unit), intact,
                                    lastBlocker)) {
            damageUnit(battle, entry.unit, shot.shooter, toFloat(stats.damage),
                       pushOfBlast(entry.position - spot,
                                   glm::length(gap) / toFloat(stats.blastRadius),
                                   toFloat(stats.blastRadius)),
                       next);
        }
    };
    input.grid.forEachIn(spot - reach, spot + reach, strike);
    std::ranges::for_each(input.grid.overflow(), strike);
    for (const PartHit& near :
         battle.buildings.partsNear(centre, toFloat(stats.blastRadius), intact)) {
        if (near.part != hit.part) {
            damagePart(battle, near.part, toFloat(stats.structureDamage) * (1 - near.share), next);
        }
    }
}

Struck struckBy(const Battle& battle, const Shot& shot, HitResult hit, bool isStopped) {
    if (hit.unit != noUnit) {
        return isStopped ? Struck::Shield : Struck::Flesh;
    }
    if (hit.part != noPart) {
        return Struck::Part;
    }
    const float ground = battle.ground.heightAt(onGround(shot.position));
    return shot.position.y < ground + 0.1F ? Struck::Ground : Struck::Air;
}

} // namespace

void damageUnit(const Battle& battle, UnitNumber victim, UnitNumber attacker, float damage,
                glm::vec3 push, Frame& next) {
    if (!next.units.isAlive(victim) || battle.keyedPropertiesOf(victim, next.number).isProtected) {
        return;
    }
    float& health = next.units.health[victim];
    health -= damage;
    if (isSpent(health, toFloat(battle.batchOf(victim).stats.health))) {
        const Units& units = next.units;
        const glm::vec2 own = battle.batchOf(victim).stats.hasInertia
                                  ? units.motion[victim].velocity
                                  : directionOf(units.heading[victim]) * units.speed[victim];
        next.kill(victim, attacker, glm::vec3(own.x, 0, own.y) + push);
    }
}

void damagePart(const Battle& battle, PartNumber part, float damage, Frame& next) {
    if (damage == 0 || !battle.buildings.canBreak(part) || !next.intactParts().has(part)) {
        return;
    }
    next.parts[part].health -= damage;
    if (isSpent(next.parts[part].health, battle.buildings.initialParts()[part].health)) {
        destroyPart(battle, part, next);
    }
}

Quarter quarterOf(const Units& units, UnitNumber unit, glm::vec2 source) {
    const float cosine = glm::dot(directionOf(units.heading[unit]), source);
    return cosine > 0.5F ? Quarter::Front : cosine > -0.5F ? Quarter::Flank : Quarter::Rear;
}

float blockShareOf(const StepInput& input, UnitNumber unit, glm::vec2 source) {
    constexpr std::array byQuarter{1.0F, 0.4F, 0.0F};
    const Units& units = input.previous.units;
    const UnitBatch& batch = input.battle.batchOf(unit);
    const bool isShaken =
        !input.armies.empty() && input.armies[batch.army].morale.status != MoraleStatus::Steady;
    return units.isDown(unit, input.step())
               ? 0
               : toFloat(batch.stats.block) * (isShaken ? 0.7F : 1) *
                     byQuarter[static_cast<std::size_t>(quarterOf(units, unit, source))];
}

void applyHit(const StepInput& input, const Shot& shot, HitResult hit, Frame& next) {
    constexpr float pushOfShot = 0.8F;
    const Battle& battle = input.battle;
    const Stats& stats = battle.batchOf(shot.shooter).stats;
    const float radius = toFloat(stats.blastRadius);
    const bool isStopped = hit.unit != noUnit && radius == 0 && isShielded(input, shot, hit.unit);
    if (hit.unit != noUnit && !isStopped) {
        damageUnit(battle, hit.unit, shot.shooter, toFloat(stats.damage),
                   radius > 0 ? pushOfBlast(onGround(shot.direction), 0, radius)
                              : shot.direction * pushOfShot,
                   next);
    } else if (hit.unit == noUnit && hit.part != noPart) {
        damagePart(battle, hit.part, toFloat(stats.structureDamage), next);
    }
    if (radius > 0) {
        blast(input, shot, hit, next);
    }
    if (const Struck struck = struckBy(battle, shot, hit, isStopped);
        struck != Struck::Air || radius > 0) {
        const bool sticks =
            radius == 0 &&
            (struck == Struck::Ground || (isStopped && *battle.batchOf(hit.unit).stats.block > 0));
        next.landings.push_back(
            {shot.position, shot.course(), radius, shot.shooter, hit.unit, struck, sticks});
    }
}

void applyCollapses(const Battle& battle, Frame& next) {
    Units& units = next.units;
    for (const UnitBatch& batch : battle.batches) {
        for (const UnitNumber unit : batch.firstFiringPosition ? batch.units() : UnitRange()) {
            if (next.parts[battle.firingPositionOf(unit)->part].fallsOn != next.number) {
                continue;
            }
            if (units.isAlive(unit) && !battle.keyedPropertiesOf(unit, next.number).isProtected) {
                next.kill(unit, noUnit);
            }
            const float ground = battle.ground.heightAt(units.position[unit]);
            units.altitude[unit] = std::max(0.0F, units.y[unit] - ground);
        }
    }
}

} // namespace sandtable
