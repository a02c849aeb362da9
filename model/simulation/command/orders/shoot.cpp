#include "model/simulation/command/orders/order_behaviour.h"

namespace sandtable {
namespace {

/// Units close to their range and shoot at an army until it is dead or flees, or at an area.
class ShootOrder final : public OrderBehaviour {
public:
    [[nodiscard]] std::optional<RanksPlan> ranksPlan() const override {
        return RanksPlan{.seeks = RanksPlan::Seeks::EnemyInSight};
    }

    [[nodiscard]] bool holdsGround() const override { return true; }

    [[nodiscard]] Aim aimOf(const UnitContext& context) const override {
        const Command& command = *context.command;
        if (!command.target) {
            const Circle inRange{context.self.position, context.keyed.range};
            return {.spot = command.area->centre,
                    .canFire = inRange.contains(command.area->centre),
                    .isOrdered = true};
        }
        const ArmyCensus& enemy = context.input.survey.census[*command.target];
        if (enemy.alive == 0 || enemy.isFleeing || enemy.side == context.self.side) {
            return OrderBehaviour::aimOf(context);
        }
        const Aim aim = chooseAimAtArmy(context, *command.target);
        return aim.exists() ? aim : Aim{.spot = enemy.centroid, .isOrdered = true};
    }

    void steer(const UnitContext& context, Steering& steering, UnitNumber target) const override {
        steering.holdGround(context.self.heading, target);
    }
};

} // namespace

const OrderBehaviour& shootOrder() {
    static constexpr ShootOrder order;
    return order;
}

} // namespace sandtable
