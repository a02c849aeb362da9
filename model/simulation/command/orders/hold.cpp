#include "model/simulation/command/orders/order_behaviour.h"

namespace sandtable {
namespace {

/// Units stand where they are, and fire at whatever comes into range.
class HoldOrder final : public OrderBehaviour {
public:
    [[nodiscard]] std::optional<RanksPlan> ranksPlan() const override { return RanksPlan(); }

    [[nodiscard]] bool holdsGround() const override { return true; }

    void steer(const UnitContext& context, Steering& steering, UnitNumber target) const override {
        steering.holdGround(context.self.heading, target);
    }
};

} // namespace

const OrderBehaviour& holdOrder() {
    static constexpr HoldOrder order;
    return order;
}

} // namespace sandtable
