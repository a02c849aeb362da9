#include "model/simulation/line_of_fire.h"

#include "model/simulation/search.h"
#include "model/simulation/shots.h"

namespace sandtable {
namespace {

constexpr int mostNearestTried = 8;
constexpr int mostOthersTried = 2;

bool isInLineOfFire(const StepInput& input, UnitNumber unit, UnitNumber enemy) {
    const Battle& battle = input.battle;
    const Units& units = input.previous.units;
    const glm::vec3 chest = chestOf(battle, units, enemy);
    PartNumber suspect = noPart;
    return !groundBlocksShot(input, unit, chest) &&
           (battle.armyOf(unit).stats.lob > 0 ||
            !battle.town.hides(shoulderOf(battle, units, unit), chest, input.previous.standing(),
                               suspect));
}

} // namespace

bool groundBlocksShot(const StepInput& input, UnitNumber unit, glm::vec3 point) {
    const Battle& battle = input.battle;
    const Stats& stats = battle.armyOf(unit).stats;
    // Posing a muzzle is dear, so the shoulder stands for it until the shot is about to leave.
    const glm::vec3 start = isAboutToFire(input, unit)
                                ? startOfShot(input, unit)
                                : shoulderOf(battle, input.previous.units, unit);
    const float distance = glm::distance(start, point);
    if (distance == 0) {
        return false;
    }
    const Shot shot = shotAlong((point - start) / distance, start, distance, stats, unit);
    const int chords = stats.lob > 0 ? 8 : 1;
    const float chord = distance / static_cast<float>(chords);
    glm::vec3 from = start;
    for (int number = 1; number <= chords; ++number) {
        const glm::vec3 to = shot.after(chord * static_cast<float>(number));
        if (const std::optional<float> hit = battle.ground.firstHit(from, to)) {
            return glm::distance(glm::mix(from, to, *hit), point) > stats.blastRadius &&
                   battle.town.firstHit(from, to, input.previous.standing()).share >= *hit;
        }
        from = to;
    }
    return false;
}

UnitNumber enemyInLineOfFire(const StepInput& input, const Body& self, float range, float reach,
                             const std::function<bool(UnitNumber)>& isInRange) {
    const auto canBeHit = [&](const Body* enemy) {
        return enemy && enemy->side != self.side && isInRange(enemy->unit) &&
               isInLineOfFire(input, self.unit, enemy->unit);
    };
    if (const Body* last = input.index.bodyOf(input.previous.units.target[self.unit]);
        canBeHit(last)) {
        return last->unit;
    }
    // Once its tries are spent, the search accepts anybody, which ends it soon.
    int tries = 0;
    Nearest found{squared(range)};
    nearestEnemy(input.index, self, found, reach, [&](const Body& enemy) {
        if (++tries <= mostNearestTried && canBeHit(&enemy)) {
            found.consider(enemy, squaredLength(enemy.position - self.position));
        }
        return found.body == &enemy || tries > mostNearestTried;
    });
    const Dice dice = input.battle.diceOf(self.unit, Purpose::LineOfFire).with(input.step());
    for (int probe = 0; probe < mostOthersTried && !found.body && tries > mostNearestTried;
         ++probe) {
        Body elsewhere = self;
        elsewhere.position += directionOf(360 * dice.with(probe).with(0).share()) * range *
                              std::sqrt(dice.with(probe).with(1).share());
        const Body* other = nearestEnemy(input.index, elsewhere, {squared(range)}, reach).body;
        found.body = canBeHit(other) ? other : nullptr;
    }
    return found.body ? found.body->unit : noUnit;
}

} // namespace sandtable
