#include "model/simulation/command/orders/order_behaviour.h"

#include "model/simulation/perception/targeting.h"

namespace sandtable {

Aim OrderBehaviour::aimOf(const UnitContext& context) const {
    // Men in ranks spread their shots over the army that theirs has picked.
    const Stats& stats = context.batch.stats;
    if (*stats.tactics == Tactics::Ranks && !stats.isHandToHand() && context.army().ranks.enemy) {
        if (const Aim aim = chooseAimAtArmy(context, *context.army().ranks.enemy); aim.exists()) {
            return aim;
        }
    }
    return chooseAim(context, noPart);
}

void OrderBehaviour::steer(const UnitContext& context, Steering& steering,
                           UnitNumber target) const {
    const PursuitState pursuit = context.next.pursuit[context.unit];
    const bool pursues =
        target == noUnit && *context.batch.stats.pursue && pursuit != PursuitState::None;
    const UnitNumber pursued = pursues ? choosePursuitTarget(context) : noUnit;
    context.next.pursuitTarget[context.unit] = pursued;
    if (target != noUnit || pursued != noUnit) {
        steering.chase(target != noUnit ? target : pursued);
    } else if (pursuit == PursuitState::HadTarget &&
               (pursues || !context.input.grid.hasEnemyOf(context.self.side))) {
        steering.stand(context.self.heading);
    } else {
        steerWithoutEnemy(context, steering);
    }
}

void OrderBehaviour::steerWithoutEnemy(const UnitContext& /*context*/, Steering& steering) const {
    steering.goAlong(steering.orderedHeading(steering.ownHeading()));
}

void OrderBehaviour::steerWhileFiring(const UnitContext& context, Steering& steering) const {
    steering.stand(context.self.heading);
}

const OrderBehaviour& behaviourOf(const Command* command) {
    static constexpr OrderBehaviour withoutOrder;
    if (!command) {
        return withoutOrder;
    }
    switch (command->kind) {
    case OrderKind::Hold: return holdOrder();
    case OrderKind::Advance: return advanceOrder();
    case OrderKind::Follow: return followOrder();
    case OrderKind::Charge: return chargeOrder();
    case OrderKind::Retreat: return retreatOrder();
    case OrderKind::Rout: return routOrder();
    case OrderKind::Bombard: return bombardOrder();
    case OrderKind::Shoot: return shootOrder();
    }
    return withoutOrder;
}

} // namespace sandtable
