#include "model/simulation/command/orders/order_behaviour.h"
#include "model/simulation/perception/targeting.h"

namespace sandtable {
namespace {

/// Units fire at a building until the ordered parts are down, and then hold.
class BombardOrder final : public OrderBehaviour {
public:
    [[nodiscard]] std::optional<RanksPlan> ranksPlan() const override { return std::nullopt; }

    [[nodiscard]] bool holdsGround() const override { return true; }

    [[nodiscard]] Aim aimOf(const UnitContext& context) const override {
        return chooseAim(context, choosePartToBombard(context, context.command->partsToBombard));
    }

    void steer(const UnitContext& context, Steering& steering, UnitNumber target) const override {
        steering.holdGround(context.self.heading, target);
    }
};

} // namespace

const OrderBehaviour& bombardOrder() {
    static constexpr BombardOrder order;
    return order;
}

} // namespace sandtable
