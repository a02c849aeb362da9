#include "model/simulation/damage/damage.h"

#include "model/battle/body_points.h"
#include "model/structures/compiled_structure.h"
#include "model/structures/supports.h"

namespace sandtable {
namespace {

/// Ten hits of 0.1 must take a health of 1, though rounding leaves a trace.
bool isSpent(float health, float whole) {
    return health <= whole * 1e-6F;
}

void wound(const Battle& battle, UnitNumber victim, UnitNumber shooter, Frame& next) {
    if (!next.units.isAlive(victim) || battle.keyedPropertiesOf(victim, next.number).isProtected) {
        return;
    }
    float& health = next.units.health[victim];
    health -= toFloat(battle.batchOf(shooter).stats.damage);
    if (isSpent(health, toFloat(battle.batchOf(victim).stats.health))) {
        next.kill(victim, shooter);
    }
}

/// Breaks it now, and sets the frames on which the hold rules bring down others.
void destroy(const Battle& battle, PartNumber part, Frame& next) {
    const BuildingInstance& building = battle.buildings.buildingOf(part);
    const std::span own = std::span(next.parts).subspan(building.firstPart, building.partCount());
    next.parts[part].fallsOn = next.number;
    std::map<int, float> gone; // In seconds from now.
    for (int member = 0; member < std::ssize(own); ++member) {
        if (own[member].fallsOn != PartState::never) {
            gone[member] =
                static_cast<float>(own[member].fallsOn - next.number) * battle.stepSeconds;
        }
    }
    const Falls falls = collapse(building.structure->supports, gone);
    for (int member = 0; member < std::ssize(own); ++member) {
        if (falls[member] && own[member].fallsOn > next.number) {
            own[member].fallsOn =
                next.number + std::max(1, qRound(*falls[member] / battle.stepSeconds));
        }
    }
}

void batter(const Battle& battle, PartNumber part, float damage, Frame& next) {
    if (damage == 0 || !battle.buildings.canBreak(part) || !next.intactParts().has(part)) {
        return;
    }
    next.parts[part].health -= damage;
    if (isSpent(next.parts[part].health, battle.buildings.wholeParts()[part].health)) {
        destroy(battle, part, next);
    }
}

void blast(const StepInput& input, const Shot& shot, HitResult hit, Frame& next) {
    const Battle& battle = input.battle;
    const Stats& stats = battle.batchOf(shot.shooter).stats;
    const SideNumber side = battle.keyedPropertiesOf(shot.shooter, next.number).side;
    const IntactParts intact = input.previous.intactParts();

    // A little short of where it struck, so that the wall does not shield its own side.
    const glm::vec3 centre = shot.position - shot.course() * 0.05F;
    const glm::vec2 spot(centre.x, centre.z);
    const float reach = toFloat(stats.blastRadius) + input.grid.largestRadius();
    input.grid.forEachIn(spot - reach, spot + reach, [&](const SpatialEntry& body) {
        const Units& units = input.previous.units;
        const float feet = units.y[body.unit];
        const glm::vec2 gap(std::max(0.0F, glm::distance(spot, body.position) - body.radius),
                            centre.y -
                                std::clamp(centre.y, feet, feet + battle.heightOf(body.unit)));
        PartNumber suspect = noPart;
        if (body.unit != hit.unit && glm::length(gap) <= toFloat(stats.blastRadius) &&
            (body.side != side || *battle.project->friendlyFire) &&
            !battle.buildings.hides(centre, chestOf(battle, units, body.unit), intact, suspect)) {
            wound(battle, body.unit, shot.shooter, next);
        }
    });
    for (const PartHit& near :
         battle.buildings.partsNear(centre, toFloat(stats.blastRadius), intact)) {
        if (near.part != hit.part) {
            batter(battle, near.part, toFloat(stats.structureDamage) * (1 - near.share), next);
        }
    }
}

} // namespace

void applyHit(const StepInput& input, const Shot& shot, HitResult hit, Frame& next) {
    const Battle& battle = input.battle;
    const Stats& stats = battle.batchOf(shot.shooter).stats;
    if (hit.unit != noUnit) {
        wound(battle, hit.unit, shot.shooter, next);
    } else if (hit.part != noPart) {
        batter(battle, hit.part, toFloat(stats.structureDamage), next);
    }
    if (toFloat(stats.blastRadius) > 0) {
        blast(input, shot, hit, next);
    }
    if (toFloat(stats.blastRadius) > 0 || hit.part != noPart) {
        next.impacts.push_back({shot.position, toFloat(stats.blastRadius), next.number});
    }
}

void applyCollapses(const Battle& battle, Frame& next) {
    std::erase_if(next.impacts, [&](const Impact& impact) {
        return static_cast<float>(next.number - impact.frame) * battle.stepSeconds >
               impact.seconds();
    });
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
