#pragma once

#include "model/simulation/command/steering.h"
#include "model/simulation/formation/formation_mover.h"
#include "model/simulation/formation/ranks_mover.h"
#include "model/simulation/perception/targeting.h"

namespace sandtable {

/// What one kind of order makes an army and its units do. The defaults are what they do without an
/// order. Each kind is a subclass in its own file here, with a line in `behaviourOf`.
///
/// A subclass has no state: whatever an order must remember belongs in the frame.
class OrderBehaviour {
public:
    /// Which of the units in its way a unit ignores.
    enum class Urgency {
        None,
        PushesThrough, ///< Friends from other armies do not block the unit.
        Withdraws      ///< Nor do units that stand and fight, and the unit seeks no target.
    };

    /// Moves the formation on by one step. It is not called once the formation is done.
    virtual void moveFormation(const FormationMover& /*mover*/, const Command& /*command*/) const {}

    /// What an army in ranks does in place of `moveFormation`; none if its men act singly.
    [[nodiscard]] virtual std::optional<RanksPlan> ranksPlan() const {
        return RanksPlan{.seeks = RanksPlan::Seeks::AnyEnemy, .marchesAhead = true};
    }

    /// Whether units that are free to fight stay about where they are.
    [[nodiscard]] virtual bool holdsGround() const { return false; }

    /// The heading on which the army is already leaving the battle, if it is.
    [[nodiscard]] virtual std::optional<float> headingOfWithdrawal(const Battle& /*battle*/,
                                                                   const Frame& /*frame*/,
                                                                   ArmyNumber /*army*/) const {
        return std::nullopt;
    }

    /// Whether units start out `PursuitState::UnderOrders`, and stay so until `isCarriedOut`.
    [[nodiscard]] virtual bool bindsUnits() const { return false; }

    [[nodiscard]] virtual bool isCarriedOut(const UnitContext& /*context*/,
                                            const Steering& /*steering*/,
                                            UnitNumber /*target*/) const {
        return true;
    }

    /// Whether a unit that has nobody to fight returns to its slot in the formation.
    [[nodiscard]] virtual bool keepsFormation() const { return false; }

    [[nodiscard]] virtual Urgency urgencyOf(const UnitContext& /*context*/) const {
        return Urgency::None;
    }

    /// What the unit attacks. By default it is the nearest enemy.
    [[nodiscard]] virtual Aim aimOf(const UnitContext& context) const;

    /// Steers a unit that cannot fire. By default it chases its target, or pursues an unseen enemy.
    virtual void steer(const UnitContext& context, Steering& steering, UnitNumber target) const;

    /// Steers a unit that has nobody to chase or pursue. By default it goes on along its heading.
    virtual void steerWithoutEnemy(const UnitContext& context, Steering& steering) const;

    /// Steers a unit while its turret fires. By default it stands.
    virtual void steerWhileFiring(const UnitContext& context, Steering& steering) const;
};

/// The behaviour for that command, which is null for an army without an order.
const OrderBehaviour& behaviourOf(const Command* command);

const OrderBehaviour& advanceOrder();
const OrderBehaviour& bombardOrder();
const OrderBehaviour& chargeOrder();
const OrderBehaviour& followOrder();
const OrderBehaviour& holdOrder();
const OrderBehaviour& retreatOrder();
const OrderBehaviour& routOrder();
const OrderBehaviour& shootOrder();

/// What the units of a broken army do, whatever its order.
const OrderBehaviour& brokenBehaviour();

} // namespace sandtable
