#pragma once

#include "model/simulation/command/orders/order_behaviour.h"

namespace sandtable {

/// An order that takes units to their formation slots, and lets them fight freely once it is
/// carried out.
class FormationOrder : public OrderBehaviour {
public:
    [[nodiscard]] bool bindsUnits() const final { return true; }
    [[nodiscard]] bool keepsFormation() const final { return true; }

    void steer(const UnitContext& context, Steering& steering, UnitNumber target) const final {
        if (context.isUnderOrders()) {
            steerWithoutEnemy(context, steering);
        } else {
            OrderBehaviour::steer(context, steering, target);
        }
    }

    void steerWithoutEnemy(const UnitContext& /*context*/, Steering& steering) const override {
        steering.goToFormationSlot();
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
