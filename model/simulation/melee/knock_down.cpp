#include "model/simulation/melee/knock_down.h"

#include "model/simulation/damage/damage.h"

namespace sandtable {

bool outweighs(const UnitContext& context, UnitNumber target) {
    return target != noUnit && context.batch.stats.outweighs(context.battle.batchOf(target).stats);
}

bool hasChargingSpeed(const UnitContext& context) {
    return context.previous.speed[context.unit] >
           std::max(KnockDown::leastSpeed, 0.35F * context.keyed.speed);
}

void applyKnockDown(const Battle& battle, const KnockDown& knockDown, Frame& next) {
    // An impact does the damage of one blow for each this many m/s.
    constexpr float speedOfABlow = 4;
    const float seconds =
        2 +
        1.5F * battle.rngOf(knockDown.victim, RandomStream::KnockDown).with(next.number).uniform();
    Motion& motion = next.units.motion[knockDown.victim];
    motion.downSince = next.number;
    motion.downUntil = next.number + battle.stepsIn(seconds);
    damageUnit(battle, knockDown.victim, knockDown.by,
               toFloat(battle.batchOf(knockDown.by).stats.damage) * knockDown.speed / speedOfABlow,
               {0, knockDown.speed / 3, 0}, next);
}

} // namespace sandtable
