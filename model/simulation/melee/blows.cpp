#include "model/simulation/melee/blows.h"

#include "model/battle/body_points.h"
#include "model/simulation/damage/damage.h"

namespace sandtable {
namespace {

/// A rider strikes to the side, where a man on foot must face his opponent.
constexpr float mostDegreesOffOnFoot = 45;
constexpr float mostDegreesOffMounted = 120;

/// The least time from coming to grips to the first blow, in seconds.
constexpr float windUpSeconds = 0.3F;

/// The speeds at which a victim of the attacker's own mass reels back, in m/s.
constexpr float recoilWhenHit = 1.65F;
constexpr float recoilWhenBlocking = 0.5F;

/// The speed that a killing blow adds to the fall, in m/s.
constexpr float pushOfBlow = 0.5F;

void driveBack(const Battle& battle, const Blow& blow, glm::vec2 recoil, Units& next) {
    const Stats& attacker = battle.batchOf(blow.attacker).stats;
    const Stats& victim = battle.batchOf(blow.victim).stats;
    const bool haveMasses = attacker.mass.isSet() && victim.mass.isSet();
    if (victim.hasInertia) {
        next.motion[blow.victim].velocity +=
            recoil *
            (haveMasses ? std::min(1.5F, toFloat(attacker.mass) / toFloat(victim.mass)) : 1.0F);
    }
}

} // namespace

void strike(const StepInput& input, UnitNumber unit, const Move& move, Units& next,
            std::vector<Blow>& blows) {
    const Battle& battle = input.battle;
    const float reload = battle.constants.reload[unit];
    float& untilBlow = next.untilShot[unit];
    if (input.previous.units.state[unit] != UnitState::Attack) {
        untilBlow = std::max(untilBlow, std::min(windUpSeconds, reload));
    }
    const float most =
        battle.batchOf(unit).stats.halfAxis > 0 ? mostDegreesOffMounted : mostDegreesOffOnFoot;
    if (!move.hasBearing ||
        (!move.standsOnItsAim && std::abs(wrapDegrees(move.bearing - next.heading[unit])) > most)) {
        return;
    }
    untilBlow -= battle.stepSeconds;
    while (untilBlow <= 0) {
        blows.push_back({unit, next.target[unit], next.partAimedAt(unit)});
        untilBlow += reload;
    }
}

void applyBlow(const StepInput& input, const Blow& blow, Frame& next) {
    constexpr std::array damageByQuarter{1.0F, 1.5F, 2.0F};
    const Battle& battle = input.battle;
    const Stats& stats = battle.batchOf(blow.attacker).stats;
    if (blow.part != noPart) {
        damagePart(battle, blow.part, toFloat(stats.structureDamage), next);
    }
    if (blow.victim == noUnit) {
        return;
    }
    const Units& units = input.previous.units;
    const glm::vec2 source =
        unitOrZero(units.position[blow.attacker] - units.position[blow.victim]);
    const bool isBlocked =
        battle.rngOf(blow.attacker, RandomStream::Block).with(input.step()).uniform() <
        blockShareOf(input, blow.victim, source);
    next.units.conduct[blow.victim].struckOn = input.step();
    next.units.conduct[blow.victim].hasBlocked = isBlocked;
    driveBack(battle, blow, -source * (isBlocked ? recoilWhenBlocking : recoilWhenHit), next.units);
    const glm::vec3 towardsAttacker(source.x, 0, source.y);
    next.landings.push_back({.position = chestOf(battle, units, blow.victim) +
                                         towardsAttacker * battle.radiusOf(blow.victim),
                             .attacker = blow.attacker,
                             .victim = blow.victim,
                             .struck = isBlocked ? Struck::Shield : Struck::Flesh});
    if (!isBlocked) {
        const auto quarter = static_cast<std::size_t>(quarterOf(units, blow.victim, source));
        damageUnit(battle, blow.victim, blow.attacker,
                   toFloat(stats.damage) * damageByQuarter[quarter], -towardsAttacker * pushOfBlow,
                   next);
    }
}

} // namespace sandtable
