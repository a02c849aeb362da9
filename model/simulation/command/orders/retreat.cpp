#include "model/simulation/command/orders/order_behaviour.h"
#include "model/simulation/formation/formation.h"

namespace sandtable {
namespace {

/// Units run along a path without fighting, and hold at its end.
class RetreatOrder final : public OrderBehaviour {
public:
    [[nodiscard]] std::optional<RanksPlan> ranksPlan() const override {
        return RanksPlan{.hurries = true, .fights = false};
    }

    [[nodiscard]] bool holdsGround() const override { return true; }

    void moveFormation(const FormationMover& mover, const Command& command) const override {
        mover.runAhead(command);
    }

    [[nodiscard]] std::optional<float> headingOfWithdrawal(const Battle& battle, const Frame& frame,
                                                           ArmyNumber army) const override {
        const FormationState& formation = frame.formations[army];
        return formation.isDone
                   ? std::nullopt
                   : std::optional(headingOf(formation.middle - centroidOf(battle, frame, army)));
    }

    [[nodiscard]] bool bindsUnits() const override { return true; }

    [[nodiscard]] bool isCarriedOut(const UnitContext& context, const Steering& steering,
                                    UnitNumber /*target*/) const override {
        return isOnLastLeg(context.formation, *context.command) &&
               (steering.isNearFormationSlot(1) ||
                (context.formation.isDone && context.self.state == UnitState::Idle));
    }

    [[nodiscard]] Urgency urgencyOf(const UnitContext& context) const override {
        return context.isUnderOrders() ? Urgency::Withdraws : Urgency::None;
    }

    void steer(const UnitContext& context, Steering& steering, UnitNumber target) const override {
        if (context.isUnderOrders()) {
            steering.goToFormationSlot();
        } else {
            steering.holdGround(steering.ownHeading() + context.formation.wheel, target);
        }
    }
};

} // namespace

const OrderBehaviour& retreatOrder() {
    static constexpr RetreatOrder order;
    return order;
}

} // namespace sandtable
