#include "model/simulation/perception/line_of_fire.h"

#include "model/battle/body_points.h"
#include "model/simulation/missiles/ballistics.h"
#include "model/simulation/missiles/shots.h"
#include "model/simulation/spatial/nearest_search.h"

namespace sandtable {
namespace {

constexpr int mostNearestTried = 8;
constexpr int mostOthersTried = 2;

} // namespace

bool isInLineOfFire(const StepInput& input, UnitNumber unit, UnitNumber enemy) {
    const Battle& battle = input.battle;
    const Units& units = input.previous.units;
    const glm::vec3 chest = chestOf(battle, units, enemy);
    PartNumber lastBlocker = noPart;
    return !groundBlocksShot(input, unit, chest) &&
           (toFloat(battle.batchOf(unit).stats.lob) > 0 ||
            !battle.buildings.hides(shoulderOf(battle, units, unit), chest,
                                    input.previous.intactParts(), lastBlocker));
}

bool groundBlocksShot(const StepInput& input, UnitNumber unit, glm::vec3 point) {
    const Battle& battle = input.battle;
    const Stats& stats = battle.batchOf(unit).stats;
    // Posing a muzzle is costly, so the shoulder stands in for it until the shot is about to leave.
    const glm::vec3 start = isAboutToFire(input, unit)
                                ? startOfShot(input, unit)
                                : shoulderOf(battle, input.previous.units, unit);
    const float distance = glm::distance(start, point);
    if (distance == 0) {
        return false;
    }
    const Shot shot = *stats.ballistic
                          ? arcShot(launchVelocity(start, point, stats), start, unit)
                          : shotAlong((point - start) / distance, start, distance, stats, unit);
    const int chords = shot.bend > 0 ? 8 : 1;
    const float length = *stats.ballistic ? glm::length(onGround(point - start)) : distance;
    const float chord = length / static_cast<float>(chords);
    glm::vec3 from = start;
    for (int number = 1; number <= chords; ++number) {
        const glm::vec3 to = shot.after(chord * static_cast<float>(number));
        if (const std::optional<float> hit = battle.ground.firstHit(from, to)) {
            return glm::distance(glm::mix(from, to, *hit), point) > toFloat(stats.blastRadius) &&
                   battle.buildings.firstHit(from, to, input.previous.intactParts()).share >= *hit;
        }
        from = to;
    }
    return false;
}

UnitNumber enemyInLineOfFire(const StepInput& input, const SpatialEntry& self, float range,
                             float verticalReach,
                             const std::function<bool(UnitNumber)>& isInRange) {
    const auto canBeHit = [&](const SpatialEntry* enemy) {
        return enemy && enemy->side != self.side && isInRange(enemy->unit) &&
               isInLineOfFire(input, self.unit, enemy->unit);
    };
    if (const SpatialEntry* last = input.grid.entryOf(input.previous.units.target[self.unit]);
        canBeHit(last)) {
        return last->unit;
    }
    // Once its tries are spent, the search accepts anybody, which ends it soon.
    int tries = 0;
    Nearest found{squared(range)};
    nearestEnemy(input.grid, self, found, verticalReach, [&](const SpatialEntry& enemy) {
        if (++tries <= mostNearestTried && canBeHit(&enemy)) {
            found.consider(enemy, squaredLength(enemy.position - self.position));
        }
        return found.entry == &enemy || tries > mostNearestTried;
    });
    const HashRng rng = input.battle.rngOf(self.unit, RandomStream::LineOfFire).with(input.step());
    for (int probe = 0; probe < mostOthersTried && !found.entry && tries > mostNearestTried;
         ++probe) {
        SpatialEntry elsewhere = self;
        elsewhere.position += directionOf(360 * rng.with(probe).with(0).uniform()) * range *
                              std::sqrt(rng.with(probe).with(1).uniform());
        const SpatialEntry* other =
            nearestEnemy(input.grid, elsewhere, {squared(range)}, verticalReach).entry;
        found.entry = canBeHit(other) ? other : nullptr;
    }
    return found.entry ? found.entry->unit : noUnit;
}

} // namespace sandtable
