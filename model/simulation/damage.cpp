#include "model/simulation/damage.h"

#include "model/simulation/aim.h"

namespace sandtable {
namespace {

/// Ten hits of 0.1 must take a health of 1, though rounding leaves a trace.
bool isSpent(float health, float whole) {
    return health <= whole * 1e-6F;
}

void wound(const Battle& battle, UnitNumber victim, UnitNumber shooter, Frame& next) {
    if (!next.units.isAlive(victim) || battle.directionsOf(victim, next.number).isProtected) {
        return;
    }
    float& health = next.units.health[victim];
    health -= battle.armyOf(shooter).stats.damage;
    if (isSpent(health, battle.armyOf(victim).stats.health)) {
        next.kill(victim, shooter);
    }
}

/// Breaks it now, and sets the frames on which the hold rules bring down others.
void destroy(const Battle& battle, PartNumber part, Frame& next) {
    const House& house = battle.town.houseOf(part);
    const std::span own = std::span(next.parts).subspan(house.firstPart, house.partCount());
    next.parts[part].fallsOn = next.number;
    std::map<int, float> gone; // In seconds from now.
    for (int member = 0; member < std::ssize(own); ++member) {
        if (own[member].fallsOn != PartState::never) {
            gone[member] =
                static_cast<float>(own[member].fallsOn - next.number) * battle.stepSeconds;
        }
    }
    const Falls falls = collapse(house.plan->supports, gone);
    for (int member = 0; member < std::ssize(own); ++member) {
        if (falls[member] && own[member].fallsOn > next.number) {
            own[member].fallsOn =
                next.number + std::max(1, qRound(*falls[member] / battle.stepSeconds));
        }
    }
}

void batter(const Battle& battle, PartNumber part, float damage, Frame& next) {
    if (damage == 0 || !battle.town.canBreak(part) || !next.standing().has(part)) {
        return;
    }
    next.parts[part].health -= damage;
    if (isSpent(next.parts[part].health, battle.town.wholeParts()[part].health)) {
        destroy(battle, part, next);
    }
}

void blast(const StepInput& input, const Shot& shot, Strike strike, Frame& next) {
    const Battle& battle = input.battle;
    const Stats& stats = battle.armyOf(shot.shooter).stats;
    const SideNumber side = battle.directionsOf(shot.shooter, next.number).side;
    const Standing standing = input.previous.standing();

    // A little short of where it struck, so that the wall does not shield its own side.
    const glm::vec3 centre = shot.position - shot.course() * 0.05F;
    const glm::vec2 spot(centre.x, centre.z);
    const float reach = stats.blastRadius + input.index.largestRadius();
    input.index.forEachIn(spot - reach, spot + reach, [&](const Body& body) {
        const Units& units = input.previous.units;
        const float feet = units.y[body.unit];
        const glm::vec2 gap(std::max(0.0F, glm::distance(spot, body.position) - body.radius),
                            centre.y -
                                std::clamp(centre.y, feet, feet + battle.heightOf(body.unit)));
        PartNumber suspect = noPart;
        if (body.unit != strike.unit && glm::length(gap) <= stats.blastRadius &&
            (body.side != side || *battle.project->friendlyFire) &&
            !battle.town.hides(centre, chestOf(battle, units, body.unit), standing, suspect)) {
            wound(battle, body.unit, shot.shooter, next);
        }
    });
    for (const PartHit& near : battle.town.partsNear(centre, stats.blastRadius, standing)) {
        if (near.part != strike.part) {
            batter(battle, near.part, stats.structureDamage * (1 - near.share), next);
        }
    }
}

} // namespace

void land(const StepInput& input, const Shot& shot, Strike strike, Frame& next) {
    const Battle& battle = input.battle;
    const Stats& stats = battle.armyOf(shot.shooter).stats;
    if (strike.unit != noUnit) {
        wound(battle, strike.unit, shot.shooter, next);
    } else if (strike.part != noPart) {
        batter(battle, strike.part, stats.structureDamage, next);
    }
    if (stats.blastRadius > 0) {
        blast(input, shot, strike, next);
    }
    if (stats.blastRadius > 0 || strike.part != noPart) {
        next.impacts.push_back({shot.position, stats.blastRadius, next.number});
    }
}

void bringDown(const Battle& battle, Frame& next) {
    std::erase_if(next.impacts, [&](const Impact& impact) {
        return static_cast<float>(next.number - impact.frame) * battle.stepSeconds >
               impact.seconds();
    });
    Units& units = next.units;
    for (const Army& army : battle.armies) {
        for (const UnitNumber unit : army.firstPost ? army.units() : UnitRange()) {
            if (next.parts[battle.postOf(unit)->part].fallsOn != next.number) {
                continue;
            }
            if (units.isAlive(unit) && !battle.directionsOf(unit, next.number).isProtected) {
                next.kill(unit, noUnit);
            }
            const float ground = battle.ground.heightAt(units.position[unit]);
            units.altitude[unit] = std::max(0.0F, units.y[unit] - ground);
        }
    }
}

} // namespace sandtable
