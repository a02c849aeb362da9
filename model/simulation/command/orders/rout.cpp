#include "model/simulation/command/orders/order_behaviour.h"
#include "model/simulation/formation/formation.h"

namespace sandtable {
namespace {

constexpr float secondsForPanicToSpread = 1.5F;
constexpr float degreesOfScatter = 25;

bool isFleeing(const UnitContext& context) {
    const float seconds =
        static_cast<float>(context.step - context.formation.since) * context.battle.stepSeconds;
    return seconds >= secondsForPanicToSpread *
                          context.battle.rngOf(context.unit, RandomStream::PanicDelay).uniform();
}

/// Units panic one after another, and scatter away from the enemy. Until then each holds.
class RoutOrder final : public OrderBehaviour {
public:
    [[nodiscard]] std::optional<float> headingOfWithdrawal(const Battle& battle, const Frame& frame,
                                                           ArmyNumber army) const override {
        const FormationState& formation = frame.formations[army];
        return commandOf(battle, formation, army)->heading.value_or(formation.routHeading);
    }

    [[nodiscard]] bool bindsUnits() const override { return true; }

    [[nodiscard]] bool isCarriedOut(const UnitContext& context, const Steering& /*steering*/,
                                    UnitNumber /*target*/) const override {
        return context.formation.isDone;
    }

    [[nodiscard]] Urgency urgencyOf(const UnitContext& context) const override {
        return isFleeing(context) ? Urgency::Withdraws : Urgency::None;
    }

    void steer(const UnitContext& context, Steering& steering, UnitNumber target) const override {
        if (!isFleeing(context)) {
            steering.holdGround(context.self.heading, target);
            return;
        }
        const float scatter =
            degreesOfScatter *
            context.battle.rngOf(context.unit, RandomStream::RoutScatter).signedUniform();
        steering.goAlong(
            wrapDegrees(steering.orderedHeading(context.formation.routHeading) + scatter));
    }
};

} // namespace

const OrderBehaviour& routOrder() {
    static constexpr RoutOrder order;
    return order;
}

} // namespace sandtable
