#pragma once

#include "model/simulation/command/orders/order_behaviour.h"

namespace sandtable {

/// An order that takes units to their slots, and lets them fight freely once it is carried out.
class SlotOrder : public OrderBehaviour {
public:
    [[nodiscard]] bool bindsUnits() const final { return true; }
    [[nodiscard]] bool keepsSlots() const final { return true; }

    void steer(const UnitContext& context, Steering& steering, UnitNumber target) const final {
        if (context.isUnderOrders()) {
            steerWithoutEnemy(context, steering);
        } else {
            OrderBehaviour::steer(context, steering, target);
        }
    }

    void steerWithoutEnemy(const UnitContext& /*context*/, Steering& steering) const override {
        steering.goToSlot();
    }

    void steerWhileFiring(const UnitContext& context, Steering& steering) const final {
        if (context.isUnderOrders()) {
            steerWithoutEnemy(context, steering);
        } else {
            OrderBehaviour::steerWhileFiring(context, steering);
        }
    }
};

} // namespace sandtable
