#include "model/simulation/perception/targeting.h"

#include "model/battle/body_points.h"
#include "model/simulation/missiles/shots.h"
#include "model/simulation/perception/line_of_fire.h"
#include "model/simulation/perception/visibility.h"
#include "model/simulation/spatial/nearest_search.h"

namespace sandtable {
namespace {

/// A unit without a line of fire looks for one at least once in this many steps.
constexpr int stepsBetweenLooks = 8;

/// A unit that shoots at an army turns on any enemy who comes within this many metres.
constexpr float closeEnemyMetres = 12;

/// The questions that one unit asks about its enemies.
struct TargetSearch : UnitContext {
    /// The entry of a living unit. Reading it is cheaper than reading each of the frame's columns.
    [[nodiscard]] const SpatialEntry& entryOf(UnitNumber other) const {
        return input.grid.entries()[input.grid.slotOf(other)];
    }

    [[nodiscard]] glm::vec2 spotAimedAt(UnitNumber target, PartNumber part) const {
        if (target != noUnit) {
            return entryOf(target).position;
        }
        return part == noPart ? self.position : onGround(battle.buildings.aimPointOf(part));
    }

    [[nodiscard]] float squaredDistanceTo(UnitNumber other) const {
        return squaredLength(entryOf(other).position - self.position);
    }

    [[nodiscard]] float verticalReach() const { return verticalReachOf(battle, unit, keyed); }

    [[nodiscard]] bool isValidTarget(UnitNumber other) const {
        const SpatialEntry* entry = input.grid.entryOf(other);
        return entry && entry->side != self.side &&
               std::abs(entry->altitude - self.altitude) <= verticalReach();
    }

    /// The nearest enemy within the limit. An earlier choice that is still valid narrows the
    /// search.
    [[nodiscard]] UnitNumber enemyWithin(float squaredLimit, UnitNumber earlier) const {
        const float limit = isValidTarget(earlier)
                                ? std::min(squaredLimit, squaredDistanceTo(earlier))
                                : squaredLimit;
        const SpatialEntry* enemy = nearestEnemy(input.grid, self, {limit}, verticalReach()).entry;
        return enemy ? enemy->unit : noUnit;
    }

    [[nodiscard]] bool isStillInSight(UnitNumber target) const {
        return isValidTarget(target) && squaredDistanceTo(target) <= squared(keyed.sight);
    }

    [[nodiscard]] UnitNumber chooseTarget() const {
        const float sight = squared(keyed.sight);
        if (self.retargets) {
            return nearestInView(input, self, next.target[unit], sight, verticalReach());
        }
        const UnitNumber target = previous.target[unit];
        const bool isLost = target != noUnit && !isStillInSight(target);
        return isLost
                   ? nearestInView(input, self, enemyWithin(sight, noUnit), sight, verticalReach())
                   : target;
    }

    /// Whether the unit keeps firing at the same part: the part stands, and the unit neither
    /// retargets nor gets a new order on this step.
    [[nodiscard]] bool keepsItsPart() const {
        const PartNumber part = previous.partAimedAt(unit);
        return part != noPart && input.previous.intactParts().has(part) && !self.retargets &&
               formation.since != step;
    }

    [[nodiscard]] PartNumber partToBombard(PartRange parts) const {
        return keepsItsPart() ? previous.partAimedAt(unit)
                              : partToBreak(battle.buildings, input.previous.intactParts(), parts,
                                            self.position);
    }

    /// The part that hides the nearest enemy in range, if the unit can break it.
    [[nodiscard]] PartNumber partToBreach() const {
        if (battle.buildings.isEmpty() || toFloat(batch.stats.structureDamage) == 0) {
            return noPart;
        }
        if (!self.retargets) {
            return keepsItsPart() ? previous.partAimedAt(unit) : noPart;
        }
        const UnitNumber enemy = enemyWithin(squared(std::min(keyed.range, keyed.sight)), noUnit);
        return enemy == noUnit ? noPart : partThatHides(input, unit, enemy);
    }

    [[nodiscard]] bool isInRangeOfPart(PartNumber part) const {
        return part != noPart && glm::distance(onGround(battle.buildings.aimPointOf(part)),
                                               self.position) <= keyed.range;
    }

    [[nodiscard]] UnitNumber choosePursuitTarget() const {
        const UnitNumber pursuitTarget = previous.pursuitTarget[unit];
        if (!self.retargets && isValidTarget(pursuitTarget)) {
            return pursuitTarget;
        }
        // With every enemy out of its reach, a search on each step would find nobody, slowly.
        const bool hasSearched = pursuitTarget == noUnit && previous.target[unit] == noUnit &&
                                 previous.pursuit[unit] == next.pursuit[unit];
        return hasSearched && !self.retargets
                   ? noUnit
                   : enemyWithin(std::numeric_limits<float>::max(), pursuitTarget);
    }

    [[nodiscard]] bool isInRange(UnitNumber target) const {
        if (target == noUnit) {
            return false;
        }
        const bool isInTheAir = self.altitude > 0 || entryOf(target).altitude > 0;
        const float rise = isInTheAir ? previous.y[target] - previous.y[unit] : 0;
        return squaredDistanceTo(target) + squared(rise) <=
               squared(
                   std::max(keyed.range, contactFactor * (self.radius + entryOf(target).radius)));
    }

    [[nodiscard]] UnitNumber closeEnemy() const {
        const UnitNumber nearest = self.retargets ? next.target[unit] : previous.target[unit];
        const float limit = std::min(keyed.range, closeEnemyMetres);
        return isValidTarget(nearest) && squaredDistanceTo(nearest) < squared(limit) ? nearest
                                                                                     : noUnit;
    }

    /// Keeps the last target until it has been shot at. A new one is the most nearly straight ahead
    /// of a few random men.
    [[nodiscard]] UnitNumber targetInArmy(ArmyNumber number) const {
        constexpr int tries = 4;
        const auto isFit = [&](UnitNumber other) {
            return isValidTarget(other) && battle.batchOf(other).army == number && isInRange(other);
        };
        const UnitNumber last = previous.target[unit];
        const UnitNumber fallback = isFit(last) ? last : noUnit;
        const bool hasJustShot =
            self.state == UnitState::Attack &&
            previous.untilShot[unit] > battle.constants.reload[unit] - 1.01F * battle.stepSeconds;
        if (fallback != noUnit ? !hasJustShot : !self.retargets && last == noUnit) {
            return fallback;
        }
        const Army& army = battle.armies[number];
        const HashRng rng = battle.rngOf(unit, RandomStream::Aim).with(step);
        const glm::vec2 ahead = directionOf(self.heading);
        std::pair<float, UnitNumber> best(-2, noUnit);
        for (int attempt = 0; attempt < tries; ++attempt) {
            const UnitNumber other =
                army.firstUnit +
                std::min(army.count - 1, static_cast<int>(rng.with(attempt).uniform() *
                                                          static_cast<float>(army.count)));
            if (isFit(other)) {
                best = std::max(
                    best,
                    {glm::dot(unitOrZero(entryOf(other).position - self.position), ahead), other});
            }
        }
        return best.second != noUnit && isInLineOfFire(input, unit, best.second) ? best.second
                                                                                 : fallback;
    }

    /// Returns whether the ground lets the unit hit the target or the part, which is in range. It
    /// may change `target` to an enemy that can be hit. The line is tested when the aim is new, and
    /// again before each shot.
    bool findLineOfFire(UnitNumber& target, PartNumber part) const {
        if (target == previous.target[unit] && part == previous.partAimedAt(unit)) {
            const bool wasBlocked = previous.stall[unit].lacksLineOfFire;
            const bool isDue =
                wasBlocked
                    ? self.retargets || (step + battle.indexInArmy(unit)) % stepsBetweenLooks == 0
                    : self.state != UnitState::Attack || isAboutToFire(input, unit);
            if (!isDue) {
                return !wasBlocked;
            }
        }
        if (target == noUnit) {
            return !groundBlocksShot(input, unit, battle.buildings.aimPointOf(part));
        }
        if (!groundBlocksShot(input, unit, chestOf(battle, previous, target))) {
            return true;
        }
        const float range = std::min(keyed.range, keyed.sight);
        const UnitNumber other =
            enemyInLineOfFire(input, self, range, verticalReach(), [&](UnitNumber enemy) {
                return isInRange(enemy) && squaredDistanceTo(enemy) <= squared(keyed.sight);
            });
        target = other == noUnit ? target : other;
        return other != noUnit;
    }
};

[[gnu::noinline]] Aim searchForAim(const UnitContext& context, PartNumber orderedPart) {
    const TargetSearch search{context};
    Aim aim{.target = orderedPart == noPart ? search.chooseTarget() : noUnit,
            .part = orderedPart,
            .isOrdered = orderedPart != noPart};
    if (!aim.exists()) {
        aim.part = search.partToBreach();
    }
    aim.canFire = search.isInRange(aim.target) || search.isInRangeOfPart(aim.part);
    if (aim.canFire && !context.battle.ground.isFlat()) {
        aim.canFire = search.findLineOfFire(aim.target, aim.part);
        aim.isBehindGround = !aim.canFire;
    }
    aim.spot = search.spotAimedAt(aim.target, aim.part);
    return aim;
}

} // namespace

[[gnu::flatten]] Aim chooseAim(const UnitContext& context, PartNumber orderedPart) {
    // Most units of a large battle have nobody in sight, and are spared the search.
    const Units& known = context.self.retargets ? context.next : context.previous;
    if (known.target[context.unit] == noUnit && context.battle.buildings.isEmpty()) {
        return {.spot = context.self.position};
    }
    // Most of the others keep their target between two choices.
    if (const UnitNumber target = context.previous.target[context.unit];
        !context.self.retargets && orderedPart == noPart && context.battle.ground.isFlat()) {
        const TargetSearch search{context};
        if (search.isStillInSight(target)) {
            return {.target = target,
                    .spot = search.entryOf(target).position,
                    .canFire = search.isInRange(target)};
        }
    }
    return searchForAim(context, orderedPart);
}

Aim chooseAimAtArmy(const UnitContext& context, ArmyNumber army) {
    const TargetSearch search{context};
    if (search.closeEnemy() != noUnit) {
        return chooseAim(context, noPart);
    }
    const UnitNumber target = search.targetInArmy(army);
    return {
        .target = target, .spot = search.spotAimedAt(target, noPart), .canFire = target != noUnit};
}

PartNumber choosePartToBombard(const UnitContext& context, PartRange parts) {
    return TargetSearch{context}.partToBombard(parts);
}

UnitNumber choosePursuitTarget(const UnitContext& context) {
    return TargetSearch{context}.choosePursuitTarget();
}

} // namespace sandtable
