#include "model/simulation/command/orders/order_behaviour.h"

namespace sandtable {
namespace {

/// Units go along the heading and fight whom they meet. Those with turrets fire on the move.
class AdvanceOrder final : public OrderBehaviour {
public:
    [[nodiscard]] std::optional<RanksPlan> ranksPlan() const override {
        return RanksPlan{.seeks = RanksPlan::Seeks::EnemyInSight, .marchesAhead = true};
    }

    void steerWhileFiring(const UnitContext& context, Steering& steering) const override {
        steerWithoutEnemy(context, steering);
    }
};

} // namespace

const OrderBehaviour& advanceOrder() {
    static constexpr AdvanceOrder order;
    return order;
}

} // namespace sandtable
