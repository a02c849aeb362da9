#include "model/simulation/command/orders/formation_order.h"

namespace sandtable {
namespace {

/// The army marches along a path in formation. In ranks, it holds at the end.
class FollowOrder final : public FormationOrder {
public:
    [[nodiscard]] std::optional<RanksPlan> ranksPlan() const override { return RanksPlan(); }

    void moveFormation(const FormationMover& mover, const Command& command) const override {
        mover.keepFormation(command);
    }

    [[nodiscard]] bool isCarriedOut(const UnitContext& context, const Steering& /*steering*/,
                                    UnitNumber /*target*/) const override {
        return context.formation.isDone;
    }

    [[nodiscard]] Urgency urgencyOf(const UnitContext& context) const override {
        return context.isUnderOrders() ? Urgency::PushesThrough : Urgency::None;
    }

    void steerWithoutEnemy(const UnitContext& context, Steering& steering) const override {
        const FormationState& formation = context.formation;
        steering.goToFormationSlot(
            formation.isDone ? std::nullopt : std::optional(context.command->path[formation.leg]));
    }
};

} // namespace

const OrderBehaviour& followOrder() {
    static constexpr FollowOrder order;
    return order;
}

} // namespace sandtable
