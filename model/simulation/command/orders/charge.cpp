#include "model/simulation/command/orders/formation_order.h"
#include "model/simulation/formation/formation.h"

namespace sandtable {
namespace {

/// Units run to each waypoint at their own speed, and then at the target army if there is one.
class ChargeOrder final : public FormationOrder {
public:
    [[nodiscard]] std::optional<RanksPlan> ranksPlan() const override {
        return RanksPlan{.seeks = RanksPlan::Seeks::AnyEnemy, .hurries = true};
    }

    void moveFormation(const FormationMover& mover, const Command& command) const override {
        mover.runAhead(command);
    }

    [[nodiscard]] bool isCarriedOut(const UnitContext& context, const Steering& steering,
                                    UnitNumber target) const override {
        if (!isOnLastLeg(context.formation, *context.command)) {
            return false;
        }
        const std::optional<ArmyNumber> charged = context.command->target;
        const bool seesItsGoal =
            target != noUnit &&
            (charged ? context.battle.batchOf(target).army == charged
                     : steering.squaredDistanceToFormationSlot() <= squared(context.keyed.sight));
        return context.formation.isDone || seesItsGoal || steering.isNearFormationSlot(2);
    }

    [[nodiscard]] Urgency urgencyOf(const UnitContext& /*context*/) const override {
        return Urgency::PushesThrough;
    }
};

} // namespace

const OrderBehaviour& chargeOrder() {
    static constexpr ChargeOrder order;
    return order;
}

} // namespace sandtable
